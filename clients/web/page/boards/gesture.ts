// Choosing a move, a target at a time. Which targets make which move is read from the moves' effects.
import { useState } from 'preact/hooks';
import type { Board, Choice } from '../server/messages';
import { effectsOf, type Move } from '../server/state';

export const endTarget = (arm: string) => `@${arm}`;

/** What a move is chosen by, in order. */
export const stepsOf = (move: Move | null | undefined): string[] => [
  ...effectsOf(move, 'man_moved').flatMap(({ from, to }) => [from, to]),
  ...effectsOf(move, 'man_placed').map(({ point }) => point),
  ...effectsOf(move, 'man_taken').map(({ point }) => point),
  ...effectsOf(move, 'seeds_sown').map(({ from }) => from),
  ...effectsOf(move, 'tile_played').flatMap(({ tile, arm }) => [tile, endTarget(arm)]),
];

/** Two men may be taken in either order. */
function waysOf(choice: Choice): string[][] {
  const steps = stepsOf(choice);
  const takesTwo = effectsOf(choice, 'man_taken').length === 2;
  return takesTwo ? [steps, [...steps.slice(0, -2), ...steps.slice(-2).reverse()]] : [steps];
}

export interface Gesture {
  picked: string[];
  /** The targets that would go on from those. */
  next: Set<string>;
  /** The moves that are still possible, after one more target if that is given. */
  candidates: (target?: string | null) => Choice[];
  /** Whether the move is whole, and has been sent. */
  isSent: boolean;
  pick: (target: string) => void;
  /** Picks a piece up, as a drag does, and never finishes a move. */
  lift: (target: string) => void;
  cancel: () => void;
}

export function useGesture(board: Board, onMove?: (move: string) => Promise<unknown>): Gesture {
  const choices = onMove ? board.choices : [];
  // The same position may be sent again, as when a friend comes back.
  const position = `${board.ply} ${choices.map(({ move }) => move).join()}`;
  const [held, setHeld] = useState({ position, picked: [] as string[] });
  const picked = held.position === position ? held.picked : [];
  const hold = (targets: string[]) => setHeld({ position, picked: targets });

  const ways = choices.flatMap((choice) => waysOf(choice).map((steps) => ({ choice, steps })));
  const waysFrom = (targets: string[]) => ways.filter(({ steps }) => targets.every((each, at) => steps[at] === each));
  const isSent = waysFrom(picked).some(({ steps }) => steps.length === picked.length);

  function pick(target: string) {
    if (isSent) return;
    const goesOn = waysFrom([...picked, target]).length > 0;
    const targets = goesOn ? [...picked, target] : [target];
    const [way, ...others] = waysFrom(targets);
    const isWhole = way?.steps.length === targets.length || (board.state.game === 'dominoes' && !others.length);
    if (!way || (!goesOn && (picked[0] === target || picked.length > 1 || way.steps.length === 1))) {
      hold([]);
    } else if (isWhole) {
      hold(way.steps);
      void onMove?.(way.choice.move).then(() =>
        setHeld((now) => (now.picked === way.steps ? { ...now, picked: [] } : now)),
      );
    } else {
      hold(targets);
    }
  }

  return {
    picked,
    next: new Set(waysFrom(picked).flatMap(({ steps }) => steps[picked.length] ?? [])),
    candidates: (target) => waysFrom(target ? [...picked, target] : picked).map(({ choice }) => choice),
    isSent,
    pick,
    lift: (target) => hold([target]),
    cancel: () => hold([]),
  };
}
