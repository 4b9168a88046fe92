import { useState } from 'preact/hooks';
import { Button, Check, Field, Input, Pending, Select, useTitle } from '../../kit/controls';
import { ownName } from '../../kit/preferences';
import { useAnswer } from '../../server/activity';
import type { GameEntry, SeatChoice } from '../../server/messages';
import { words } from '../../words';
import { lastChoice, rulesOf, startGame, usualBot, type GameChoice } from './choice';
import { HouseRules, VariantFields } from './rules_form';

const clocks = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
] as const;
export const longestName = 24;

interface SeatProps {
  side: string;
  seat: SeatChoice;
  ratings: [number, number];
  onChange: (seat: SeatChoice) => void;
}

function Strength({
  level,
  ratings: [least, most],
  onChange,
}: { level: string } & Pick<SeatProps, 'ratings' | 'onChange'>) {
  const isRated = Number(level) >= least;
  const choose = (next: string) => onChange({ kind: 'bot', level: next });
  const { auto, rating, max } = words.form.strengths;
  return (
    <>
      <Select
        label={words.form.strength}
        value={isRated ? 'rating' : level}
        options={[
          ['auto', auto],
          ['rating', rating],
          ...[1, 2, 3, 4, 5].map((each): [string, string] => [`${each}`, words.form.level(each)]),
          ['max', max],
        ]}
        onChange={(value) => choose(value === 'rating' ? `${Math.round(most / 200) * 100}` : value)}
      />
      {isRated && (
        <div class="wide">
          <Field label={words.form.rating(level)}>
            {(id) => (
              <input
                id={id}
                type="range"
                min={least}
                max={most}
                step={10}
                value={level}
                onInput={(event) => choose(event.currentTarget.value)}
              />
            )}
          </Field>
        </div>
      )}
    </>
  );
}

const SeatFields = ({ side, seat, ratings, onChange }: SeatProps) => (
  <div class="fields" role="group" aria-label={side}>
    <Select
      label={side}
      value={seat.kind}
      options={Object.entries(words.form.kinds) as [SeatChoice['kind'], string][]}
      onChange={(kind) => onChange(kind === 'bot' ? usualBot : { kind })}
    />
    {seat.kind === 'bot' && <Strength level={seat.level} ratings={ratings} onChange={onChange} />}
    {seat.kind === 'here' && (
      <Input
        label={words.form.name}
        value={seat.name ?? ''}
        longest={longestName}
        onChange={(name) => onChange({ kind: 'here', name })}
      />
    )}
  </div>
);

export function NewGame({ game }: { game: GameEntry }) {
  useTitle(words.form.title(game.title));
  const [choice, setChoice] = useState(() => lastChoice(game));
  const { value: answer, refusal } = useAnswer('rules', rulesOf(game, choice));
  if (!answer) return <Pending refusal={refusal} />;

  const change = (part: Partial<GameChoice>) => setChoice({ ...choice, ...part });
  const people = choice.seats.flatMap((seat) => (seat.kind === 'bot' ? [] : [seat]));
  const start = (event: Event) => {
    event.preventDefault();
    ownName.value = people.find(({ name }) => name)?.name ?? ownName.value;
    void startGame(game, { ...choice, help: choice.help && people.length > 1 }, { remembers: true });
  };
  return (
    <div class="page columns">
      <form class="card stack" onSubmit={start}>
        <h1>{words.form.title(game.title)}</h1>
        <VariantFields game={game} choice={choice} onChange={change} />
        {choice.seats.map((seat, at) => (
          <SeatFields
            side={answer.seats[at]?.side ?? ''}
            seat={seat}
            ratings={answer.ratings}
            onChange={(next) => change({ seats: choice.seats.with(at, next) })}
          />
        ))}
        <div class="fields">
          <Select
            label={words.form.clock}
            value={choice.clock}
            options={[
              ['', words.form.noClock],
              ...clocks.map(([minutes, seconds]): [string, string] => [
                `${minutes}+${seconds}`,
                words.form.clockOf(minutes, seconds),
              ]),
            ]}
            onChange={(clock) => change({ clock })}
          />
          <Button
            label={words.form.swap}
            onClick={() => change({ seats: [...choice.seats.slice(-1), ...choice.seats.slice(0, -1)] })}
          />
        </div>
        {people.length > 1 && (
          <Check label={words.form.help} checked={choice.help} onChange={(help) => change({ help })} />
        )}
        <HouseRules game={game} choice={choice} onChange={change} answer={answer} />
        {refusal && (
          <p class="note wrong" role="alert">
            {refusal}
          </p>
        )}
        <button class="button primary" disabled={!!refusal}>
          {words.form.start}
        </button>
      </form>
      <section class="prose stack">
        <h2>{words.board.rules}</h2>
        {answer.about.explanation.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </section>
    </div>
  );
}
