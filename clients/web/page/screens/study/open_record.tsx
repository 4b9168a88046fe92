// The ways onto the analysis board.
import { useState } from 'preact/hooks';
import { Button, Field, useTitle } from '../../kit/controls';
import { href, navigate } from '../../kit/router';
import { toast } from '../../kit/toast';
import { reasonOf, useAnswer } from '../../server/activity';
import { ask } from '../../server/connection';
import type { GameEntry, StudySource } from '../../server/messages';
import { words } from '../../words';
import { lastChoice, rulesOf } from '../start/choice';
import { HouseRules, VariantFields } from '../start/rules_form';

/** What a visit to the analysis board keeps, through a reload. */
export interface KeptStudy {
  source: StudySource;
  /** As it stands, with its variations; and the moves to the position that is shown. */
  record?: string;
  moves?: string[];
  isReviewed?: boolean;
  /** The player's own, in a game that they have just played with others. */
  seat?: number;
}

export const study = (source: StudySource) =>
  navigate(href('analyse', 'board'), { kept: { source } satisfies KeptStudy });

/** A record that is refused leaves the screen, and whatever was typed, as it is. */
export async function openFile(file: Blob | undefined) {
  const largest = 1_000_000;
  if (!file) return;
  try {
    if (file.size > largest) throw new Error(words.study.tooLarge);
    // The bytes are copied, since the file may have changed or gone by a reload.
    const source = { file: new Blob([await file.arrayBuffer()]) };
    await ask('analyse', source);
    study(source);
  } catch (error) {
    toast(reasonOf(error));
  }
}

function EmptyBoard({ game }: { game: GameEntry }) {
  const [choice, setChoice] = useState(() => lastChoice(game));
  const { value: answer, refusal } = useAnswer('rules', rulesOf(game, choice));
  const form = { game, choice, onChange: (part: Partial<typeof choice>) => setChoice({ ...choice, ...part }) };
  return (
    <>
      <VariantFields {...form} />
      {answer && <HouseRules {...form} answer={answer} />}
      {refusal && (
        <p class="note wrong" role="alert">
          {refusal}
        </p>
      )}
      <Button
        kind="primary"
        label={words.nav.analyse}
        disabled={!!refusal}
        onClick={() => study(rulesOf(game, choice))}
      />
    </>
  );
}

export function OpenRecord({ games }: { games: GameEntry[] }) {
  useTitle(words.study.title);
  const [game, setGame] = useState(games[0]);
  const [text, setText] = useState('');
  return (
    <div class="page columns even">
      <section class="card stack">
        <h1>{words.study.title}</h1>
        <p class="blurb">{words.study.lead}</p>
        <div class="tabs">
          {games.map((each) => (
            <button type="button" aria-pressed={each.name === game?.name} onClick={() => setGame(each)}>
              {each.title}
            </button>
          ))}
        </div>
        {game && <EmptyBoard key={game.name} game={game} />}
      </section>
      <section class="card stack">
        <h2>{words.study.openTitle}</h2>
        <Field label={words.study.paste} help={words.study.openHelp}>
          {(id) => (
            <textarea
              id={id}
              rows={7}
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
        <Button
          kind="primary"
          label={words.study.open}
          disabled={!text.trim()}
          onClick={() => openFile(new Blob([text]))}
        />
        <Field label={words.study.file}>
          {(id) => <input id={id} type="file" onChange={(event) => void openFile(event.currentTarget.files?.[0])} />}
        </Field>
      </section>
    </div>
  );
}
