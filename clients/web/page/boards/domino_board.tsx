import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../kit/controls';
import type { Board, Player } from '../server/messages';
import { effectsOf, type DominoState, type FinishedHand, type Move } from '../server/state';
import { words } from '../words';
import { Cloth } from './domino_cloth';
import { useGesture } from './gesture';
import { StandingTile } from './materials';
import { nameOf } from './players';
import type { BoardProps } from './props';
import { Surface, Target, usePointing } from './surface';

const playOf = (move: Move | null | undefined) => effectsOf(move, 'tile_played')[0];

/** The hand whose end is on the table. The next is dealt at once, so it is the page that lingers. */
function useFinishedHand(board: Board<DominoState>, holdsHands: boolean) {
  const hand = board.state.last_hand;
  const hasJustEnded = effectsOf(board.last, 'hand_ended').length > 0;
  const seenAt = useRef(-1);
  const [dismissed, setDismissed] = useState(0);
  if (hasJustEnded) seenAt.current = hand?.number ?? -1;
  const isShown = hand && hand.number !== dismissed && (hasJustEnded || (holdsHands && seenAt.current === hand.number));
  return { hand: isShown ? hand : null, dismiss: () => setDismissed(hand?.number ?? 0) };
}

const Leftovers = ({ hand, seats, onNext }: { hand: FinishedHand; seats: Player[]; onNext?: () => void }) => (
  <div class="leftovers">
    <div class="spread">
      <strong>{words.board.handOver(hand.number)}</strong>
      {onNext && <Button kind="primary" label={words.board.nextHand} onClick={onNext} leads />}
    </div>
    <ul>
      {hand.seats.map(({ tiles, pips, points }, at) => (
        <li>
          <span>
            {nameOf(seats, at + 1)} <small>{tiles.length ? words.board.pips(pips) : words.board.wentOut}</small>{' '}
            {points > 0 && <b class="points">{words.board.points(points)}</b>}
          </span>
          <span role="img" aria-label={tiles.join(', ') || words.board.wentOut}>
            {tiles.map((tile) => (
              <StandingTile name={tile} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  </div>
);

export function DominoBoard({ board, seats, onMove, suggestions = [], holdsHands = false }: BoardProps<DominoState>) {
  const { state } = board;
  const finished = useFinishedHand(board, holdsHands);
  const gesture = useGesture(board, onMove);
  const pointing = usePointing();
  const rack = useRef<HTMLDivElement>(null);

  const [picked] = gesture.picked;
  const plays = onMove ? board.choices.flatMap((choice) => playOf(choice) ?? []) : [];
  const suggested = suggestions.map(({ move, label }) => ({
    label,
    play: playOf(board.choices.find((each) => each.move === move)),
  }));
  const inHand = picked ?? plays.find(({ tile }) => tile === pointing.hover)?.tile;
  const offered = inHand
    ? plays.filter(({ tile }) => tile === inHand)
    : suggested.slice(0, 1).flatMap(({ play }) => play ?? []);
  const isChoosing = !!picked && !gesture.isSent;
  const [foreseen, ...others] = pointing.hover ? gesture.candidates(pointing.hover) : [];

  // From a tile that the keys have picked, the focus goes on to the ends.
  useLayoutEffect(() => {
    if (isChoosing && rack.current?.contains(document.activeElement)) {
      rack.current.parentElement?.querySelector<HTMLElement>('button.end')?.focus();
    }
  }, [isChoosing, picked]);

  const prompt = isChoosing ? words.board.chooseEnd : '';
  return (
    <Surface
      gesture={gesture}
      pointing={pointing}
      reach={3}
      caption={foreseen?.text && !others.length ? words.board.choice(foreseen.move, foreseen.text) : prompt}
    >
      <div class="wood dominoes">
        <Cloth
          table={finished.hand ?? state}
          boneyard={finished.hand ? undefined : state.boneyard}
          lastTile={finished.hand && !effectsOf(board.last, 'hand_ended').length ? undefined : playOf(board.last)?.tile}
          offers={new Map(finished.hand ? [] : offered.map(({ arm, points }) => [arm, points]))}
          isChoosing={isChoosing}
        />
        {finished.hand ? (
          <Leftovers hand={finished.hand} seats={seats} onNext={state.turn ? finished.dismiss : undefined} />
        ) : (
          <div class="rack" ref={rack}>
            {state.hand?.map((tile) => {
              const own = plays.filter((play) => play.tile === tile);
              const points = Math.max(0, ...own.map((play) => play.points));
              const rank = suggested.findIndex(({ play }) => play?.tile === tile);
              const badge = suggested[rank]?.label ?? (points > 0 && words.board.points(points));
              const drag = pointing.drag?.target === tile ? pointing.drag : null;
              return (
                <Target
                  key={tile}
                  name={tile}
                  label={words.board.tile(tile)}
                  isLive={own.length > 0 && !gesture.isSent}
                  isPicked={tile === picked}
                  isDraggable={own.length > 0}
                  class={`in-hand ${plays.length && !own.length ? 'idle' : ''} ${rank === 0 ? 'suggested' : ''} ${drag ? 'dragged' : ''}`}
                  style={drag ? { translate: `${drag.x}px ${drag.y}px` } : undefined}
                >
                  <StandingTile name={tile} />
                  {badge && <span class="badge">{badge}</span>}
                </Target>
              );
            })}
          </div>
        )}
      </div>
    </Surface>
  );
}
