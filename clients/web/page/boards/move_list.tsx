import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../kit/controls';
import type { Grade, ListedMove } from '../server/messages';
import { words } from '../words';

interface Stepping {
  /** How many of the moves are on the board. */
  ply: number;
  length: number;
  onGo: (ply: number) => unknown;
  children?: ComponentChildren;
}

/** The arrow keys, Home and End do the same, unless a board, a field or a dialog has the focus. */
export function Steps({ ply, length, onGo, children }: Stepping) {
  useEffect(() => {
    const step = (event: KeyboardEvent) => {
      const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: length }[event.key];
      const isTaken =
        event.defaultPrevented || event.altKey || (event.target as Element).closest('input, select, textarea, dialog');
      if (to === undefined || isTaken) return;
      event.preventDefault();
      if (to >= 0 && to <= length && to !== ply) onGo(to);
    };
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  });
  return (
    <div class="steps">
      <Button kind="bare" icon="first" label={words.moves.first} disabled={ply === 0} onClick={() => onGo(0)} />
      <Button kind="bare" icon="back" label={words.moves.back} disabled={ply === 0} onClick={() => onGo(ply - 1)} />
      <Button
        kind="bare"
        icon="forward"
        label={words.moves.forward}
        disabled={ply >= length}
        onClick={() => onGo(ply + 1)}
      />
      <Button kind="bare" icon="last" label={words.moves.last} disabled={ply >= length} onClick={() => onGo(length)} />
      {children}
    </div>
  );
}

interface MoveListProps {
  moves: (ListedMove & { grade?: Grade | null; others?: { node: number; move: string }[] })[];
  ply: number;
  onGo: (ply: number) => unknown;
  onBranch?: (node: number) => unknown;
}

/** Two moves to a row where the record numbers them in pairs, and otherwise one. */
function rowsOf(moves: ListedMove[]) {
  const rows: { number: string; plies: (number | null)[] }[] = [];
  moves.forEach(({ number }, at) => {
    const isReply = number.endsWith('...');
    if (!isReply || !rows.length) rows.push({ number: number.replace(/\.+$/, ''), plies: isReply ? [null] : [] });
    rows.at(-1)?.plies.push(at);
  });
  return rows;
}

export function MoveList({ moves, ply, onGo, onBranch }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    // Only the list scrolls, and never the page.
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [ply, moves.length]);

  const cell = (at: number | null) => {
    const each = at === null ? undefined : moves[at];
    if (at === null || !each) return <span />;
    return (
      <span>
        <button
          type="button"
          class={each.grade ?? ''}
          aria-current={at + 1 === ply}
          tabIndex={at + 1 === Math.max(ply, 1) ? 0 : -1}
          onClick={() => void onGo(at + 1)}
        >
          {each.move}
          {each.grade && words.review.glyphs[each.grade]}
        </button>
        {each.others?.map(({ node, move }) => (
          <button type="button" class="branch" onClick={() => void onBranch?.(node)}>
            {words.moves.or(move)}
          </button>
        ))}
      </span>
    );
  };
  if (!moves.length) return <p class="moves none">{words.moves.none}</p>;
  return (
    <ol class="moves" ref={list} aria-label={words.moves.label}>
      {rowsOf(moves).map(({ number, plies }) => (
        <li>
          <small>{number}</small>
          {plies.map(cell)}
        </li>
      ))}
    </ol>
  );
}
