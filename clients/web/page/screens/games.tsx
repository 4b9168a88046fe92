import { useState } from 'preact/hooks';
import { Button, Confirm, Pending, saveFile, useTitle } from '../kit/controls';
import { pace } from '../kit/preferences';
import { href, navigate } from '../kit/router';
import { act, useAnswer } from '../server/activity';
import { greeting } from '../server/connection';
import type { Library, ListedGame } from '../server/messages';
import { words } from '../words';
import { Picture } from './start/pictures';

const pageLength = 20;

async function resume({ saved, table }: ListedGame) {
  const id = saved ? (await act('resume', { saved, pace: pace() }))?.table : table;
  if (id) navigate(href('table', id));
}

/** Without `onDelete` it is the short form, which only resumes. */
export function GameRow({ game, onDelete }: { game: ListedGame; onDelete?: () => void }) {
  const { saved, result } = game;
  const open = (how: string) => navigate(href(how, 'saved', encodeURIComponent(saved ?? '')));
  const isOpenBook = onDelete && saved && !game.secret;
  return (
    <li>
      <Picture game={game.game} />
      <div class="summary">
        <strong>{game.title}</strong>
        <span>{game.players}</span>
        <small>
          {result ?? words.games.unfinished(game.plies)} · {game.date.replaceAll('.', '-')}
        </small>
      </div>
      <div class="row">
        {!result && <Button label={words.games.resume} onClick={() => resume(game)} />}
        {result && isOpenBook && (
          <Button label={words.games.review} onClick={() => open(game.plies ? 'review' : 'analyse')} />
        )}
        {!result && isOpenBook && (
          <Button kind="bare" icon="review" label={words.games.analyse} onClick={() => open('analyse')} />
        )}
        {isOpenBook && (
          <Button
            kind="bare"
            icon="download"
            label={words.games.download}
            onClick={() => act('export', { saved }).then(saveFile)}
          />
        )}
        {onDelete && <Button kind="bare" icon="remove" label={words.games.delete} onClick={onDelete} />}
      </div>
    </li>
  );
}

const Standing = ({ library: { ratings, tallies } }: { library: Library }) => (
  <div class="stack">
    {ratings.length > 0 && (
      <section class="card stack">
        <h2>{words.games.ratings}</h2>
        {ratings.map(({ person, title, rating, games }) => (
          <div class="spread">
            <div class="summary">
              {title}
              <small>
                <bdi>{person}</bdi> · {words.games.rated(games)}
              </small>
            </div>
            <strong class="rating">{rating}</strong>
          </div>
        ))}
        <small>{words.games.ratingsHelp}</small>
      </section>
    )}
    {tallies.length > 0 && (
      <section class="card stack">
        <h2>{words.games.tallies}</h2>
        <table>
          <thead>
            <tr>
              {[words.games.opponent, words.games.won, words.games.drawn, words.games.lost].map((heading) => (
                <th>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tallies.map(({ person, title, opponent, won, drawn, lost }) => (
              <tr>
                <th scope="row">
                  <div class="summary">
                    {words.games.versus(person, opponent)}
                    <small>{title}</small>
                  </div>
                </th>
                {[won, drawn, lost].map((games) => (
                  <td>{games}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    )}
  </div>
);

export function Games() {
  useTitle(words.games.title);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<ListedGame | null>(null);
  const [length, setLength] = useState(pageLength);
  const { value: library, refusal } = useAnswer('games', {}, deletions);
  if (refusal || !library) return <Pending refusal={refusal} />;

  const erase = ({ saved, table }: ListedGame) =>
    act('delete', { saved, table }).then(() => setDeletions(deletions + 1));
  return (
    <div class="page columns">
      <section class="card stack">
        <h1>{words.games.title}</h1>
        {!library.games.length && <p class="blurb">{words.games.none}</p>}
        <ul class="game-rows">
          {library.games.slice(0, length).map((game) => (
            <GameRow key={game.saved ?? game.table} game={game} onDelete={() => setDoomed(game)} />
          ))}
        </ul>
        {library.games.length > length && (
          <Button label={words.games.more} onClick={() => setLength(length + pageLength)} />
        )}
        {library.unreadable.map((name) => (
          <p class="note wrong">{words.games.unreadable(name)}</p>
        ))}
        {greeting.value?.owner && <small>{words.games.shared}</small>}
      </section>
      <Standing library={library} />
      {doomed && (
        <Confirm
          question={words.games.deleteQuestion}
          yes={words.games.delete}
          onYes={() => erase(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </div>
  );
}
