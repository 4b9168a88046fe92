// Plays a move of Oware out, a seed at a time.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { motionTime } from '../kit/preferences';
import { playSound } from '../kit/sounds';
import type { Board } from '../server/messages';
import { effectsOf, type OwareState } from '../server/state';

interface Frame {
  houses: OwareState['houses'];
  scores: number[];
  /** The house that a seed has just fallen in. */
  hand?: string;
}

function framesOf(before: OwareState, from: string, sown: string[]): Frame[] {
  const frames: Frame[] = [];
  let { houses } = before;
  for (const hand of [from, ...sown]) {
    const isLifting = frames.length === 0;
    houses = houses.map((house) =>
      house.name === hand ? { ...house, seeds: isLifting ? 0 : house.seeds + 1 } : house,
    );
    frames.push({ houses, scores: before.scores, hand });
  }
  // The last seed is seen to lie there before it is captured.
  return [...frames, ...frames.slice(-1).map((frame) => ({ ...frame, hand: undefined }))];
}

/** The houses and stores to draw now. */
export function useSowing(board: Board<OwareState>): Frame {
  const [frames, setFrames] = useState<Frame[]>([]);
  const shown = useRef(board);

  useLayoutEffect(() => {
    const [sown] = effectsOf(board.last, 'seeds_sown');
    const isNext = board.ply === shown.current.ply + 1 && motionTime() > 0;
    setFrames(sown && isNext ? framesOf(shown.current.state, sown.from, sown.houses) : []);
    shown.current = board;
  }, [board.ply, board.state.position]);

  useLayoutEffect(() => {
    if (!frames.length) return;
    const timer = setTimeout(() => {
      if (frames[1]?.hand) playSound('seed');
      if (!frames[1] && effectsOf(board.last, 'seeds_captured').length) playSound('gain');
      setFrames(frames.slice(1));
    }, motionTime() / 2);
    return () => clearTimeout(timer);
  }, [frames]);

  return frames[0] ?? board.state;
}
