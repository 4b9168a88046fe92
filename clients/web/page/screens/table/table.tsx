import { useEffect, useRef, useState } from 'preact/hooks';
import { MoveList, Steps } from '../../boards/move_list';
import { nameOf } from '../../boards/players';
import { Stage } from '../../boards/stage';
import { Button, Pending, useTitle } from '../../kit/controls';
import { href, navigate } from '../../kit/router';
import { playSound } from '../../kit/sounds';
import { act, reasonOf, useActivity } from '../../server/activity';
import { ask } from '../../server/connection';
import type { Board, TableView } from '../../server/messages';
import { words } from '../../words';
import { Actions, Offer, ownSeats } from './actions';
import { Share } from './share';

function statusOf(view: TableView) {
  const { state, ending } = view.board;
  if (!state.turn) return ending.at(-1) ?? '';
  if (view.seats.some(({ open }) => open)) return words.table.waiting;
  return ownSeats(view).join() === `${state.turn}`
    ? words.table.yourMove
    : words.table.toMove(nameOf(view.seats, state.turn));
}

/** An earlier position, until the game moves on. */
function usePast(view: TableView) {
  const [past, setPast] = useState<{ revision: number; board: Board } | null>(null);
  async function look(number: number) {
    const answer = number < view.board.ply ? await act('look', { number }) : null;
    setPast(answer && { revision: view.revision, board: answer.board });
  }
  return [past?.revision === view.revision ? past.board : null, look] as const;
}

function OpenTable({ view, watchKey }: { view: TableView; watchKey?: string }) {
  const { board, seats, revision, hint } = view;
  const [past, look] = usePast(view);
  const status = statusOf(view);
  useTitle(status);

  const wasOver = useRef(!board.state.turn);
  useEffect(() => {
    if (!board.state.turn && !wasOver.current) playSound('end');
    wasOver.current = !board.state.turn;
  }, [board.state.turn]);

  const turn = board.state.turn ?? 1;
  const own = ownSeats(view);
  const isWaiting = seats.some(({ open }) => open);
  const shown = past ?? board;
  const cover = view.covered && !past && (
    <div class="cover">
      <p>{words.table.handOver(nameOf(seats, turn))}</p>
      <Button
        key={revision}
        kind="primary"
        label={words.table.reveal(nameOf(seats, turn))}
        onClick={() => act('reveal', {})}
        leads
      />
    </div>
  );
  return (
    <Stage
      about={view.about}
      board={shown}
      seats={seats}
      bottom={view.about.game === 'dominoes' && own.includes(turn) ? turn : (own[0] ?? 1)}
      clocks={{ times: view.clocks, running: view.running }}
      onMove={(move) => act('move', { seat: turn, move, revision })}
      suggestions={hint && !past ? [hint] : []}
      holdsHands={own.length > 0 && !past}
      extra={cover}
      leadsWithWords={isWaiting}
    >
      <div class="status" role="status">
        <strong class={board.state.turn ? '' : 'result'}>{past ? words.table.looking : status}</strong>
        {!isWaiting && (
          <p>
            {shown.story.slice(1 - Math.max(seats.length, 2)).join(' ')} {shown.ending.slice(0, -1).join(' ')}
          </p>
        )}
        {[
          view.thinking && words.table.thinking,
          hint && words.table.hintText(hint.move, hint.reason),
          ...view.notices,
          view.rating,
        ]
          .filter(Boolean)
          .map((text) => (
            <p class="note">{text}</p>
          ))}
      </div>
      {isWaiting ? (
        <Share view={view} />
      ) : (
        <>
          <Offer view={view} />
          {past && <Button label={words.table.backToGame} onClick={() => look(board.ply)} />}
          <Actions view={view} watchKey={watchKey} />
          <MoveList moves={view.moves} ply={shown.ply} onGo={look} />
          <Steps ply={shown.ply} length={board.ply} onGo={look} />
        </>
      )}
    </Stage>
  );
}

/** From a place, or with a key, as a watcher. */
export function Table({ table, place, watchKey }: { table: string; place?: number; watchKey?: string }) {
  const { value: view, refusal } = useActivity<TableView | { closed: string }>(() =>
    watchKey ? ask('watch', { table, key: watchKey }) : ask('sit', { table, place }),
  );
  // A rematch takes along those who were here when it was agreed.
  const next = view && 'next' in view ? view.next : undefined;
  const lastNext = useRef(next);
  useEffect(() => {
    if (next && lastNext.current === '')
      navigate(watchKey ? href('watch', next, watchKey) : href('table', next, place));
    lastNext.current = next;
  }, [next]);

  if (refusal || !view) return <Pending refusal={refusal} />;
  if ('closed' in view) return <Pending refusal={reasonOf(new Error(view.closed))} />;
  return <OpenTable view={view} watchKey={watchKey} />;
}
