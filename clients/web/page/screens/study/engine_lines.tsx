import { useState } from 'preact/hooks';
import { nameOf } from '../../boards/players';
import { Check } from '../../kit/controls';
import { stored } from '../../kit/storage';
import { act } from '../../server/activity';
import type { MoveValue, StudyView } from '../../server/messages';
import { words } from '../../words';

export const showsEngine = stored('engine', true);
export const bestFew = 3;

export const worthOf = ({ mate, chance }: MoveValue) =>
  mate === null ? words.percent(chance) : words.study.mate(mate);

/** The chance of the near seat's side. It keeps its last height while the engine thinks. */
export function ChanceBar({ view, bottom }: { view: StudyView; bottom: number }) {
  const [held] = useState({ chance: 500 });
  const { turn, places } = view.board.state;
  const [best] = view.values;
  if (best) held.chance = turn === bottom ? best.chance : 1000 - best.chance;
  if (places) held.chance = places[bottom - 1] === 1 ? (places.every((place) => place === 1) ? 500 : 1000) : 0;
  const label = words.study.chance(nameOf(view.seats, bottom), held.chance);
  return (
    <div class="chance-bar" role="img" aria-label={label} title={label}>
      <div style={{ height: `${held.chance / 10}%` }} />
    </div>
  );
}

export function EngineLines({ view }: { view: StudyView }) {
  const [showsAll, setShowsAll] = useState(false);
  const { values, tables, depth } = view;
  return (
    <section class="engine">
      <div class="spread">
        <Check
          label={words.study.engine}
          checked={showsEngine.value}
          onChange={(checked) => (showsEngine.value = checked)}
        />
        {showsEngine.value && values.length > 0 && (
          <small>{tables ? words.study.tables(tables) : words.study.depth(depth)}</small>
        )}
        {showsEngine.value && values.length > bestFew && (
          <button type="button" class="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? words.study.fewer : words.study.allMoves(values.length)}
          </button>
        )}
      </div>
      {showsEngine.value && view.board.state.turn && !view.retrying && (
        <ul>
          {values.slice(0, showsAll ? undefined : bestFew).map((value) => (
            <li>
              <button type="button" onClick={() => void act('play', { move: value.move })}>
                <span class="worth">{worthOf(value)}</span>
                <b>{value.move}</b>
                {value.tables && <span class="tag">{value.tables}</span>}
                {value.book && <span class="tag">{words.study.book}</span>}
                <small>{value.line.slice(1).join(' ')}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
