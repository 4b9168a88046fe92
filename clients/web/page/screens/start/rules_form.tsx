// The parts of a form that choose the rules. They are made from the catalogue.
import { Button, Input, Select } from '../../kit/controls';
import type { GameEntry, RulesAnswer, SeatChoice } from '../../server/messages';
import { words } from '../../words';
import { usualBot, type GameChoice } from './choice';

interface RulesProps {
  game: GameEntry;
  choice: GameChoice;
  onChange: (change: Partial<GameChoice>) => void;
}

const resized = (seats: SeatChoice[], length: number) => Array.from({ length }, (_, at) => seats[at] ?? usualBot);

export function VariantFields({ game, choice, onChange }: RulesProps) {
  const variantOf = (name: string) => game.variants.find((variant) => variant.name === name);
  const counts = Array.from({ length: game.max_players - 1 }, (_, at): [string, string] => [`${at + 2}`, `${at + 2}`]);
  const chooseVariant = (variant: string) => {
    const { players = 2, teams = false } = variantOf(variant) ?? {};
    onChange({ variant, teams, rules: {}, seats: resized(choice.seats, players) });
  };
  return (
    <div class="fields">
      <Select
        label={words.form.variant}
        value={choice.variant}
        options={game.variants.map(({ name, label }) => [name, label])}
        onChange={chooseVariant}
      />
      {game.max_players > 2 && !variantOf(choice.variant)?.teams && (
        <Select
          label={words.form.players}
          value={choice.teams ? 'teams' : `${choice.seats.length}`}
          options={[...counts, ['teams', words.form.inTeams]]}
          onChange={(value) =>
            onChange({ teams: value === 'teams', seats: resized(choice.seats, Number(value) || game.max_players) })
          }
        />
      )}
    </div>
  );
}

/** `answer` has the value in force of each setting that has not been changed. */
export function HouseRules({ game, choice, onChange, answer }: RulesProps & { answer: RulesAnswer }) {
  const changed = Object.keys(choice.rules).length;
  return (
    <details>
      <summary>
        {words.form.houseRules} {changed > 0 && `(${changed})`}
      </summary>
      <div class="fields">
        {game.settings.map(({ key, label, help, values, min = 0 }) => {
          const field = {
            label,
            help,
            value: choice.rules[key] ?? answer.settings[key]?.value ?? '',
            onChange: (value: string) => onChange({ rules: { ...choice.rules, [key]: value } }),
          };
          return values ? (
            <Select {...field} options={values.map((value) => [value, value.replaceAll('_', ' ')])} />
          ) : (
            <Input {...field} range={[min, answer.settings[key]?.most ?? min]} />
          );
        })}
      </div>
      {changed > 0 && <Button label={words.form.reset} onClick={() => onChange({ rules: {} })} />}
    </details>
  );
}
