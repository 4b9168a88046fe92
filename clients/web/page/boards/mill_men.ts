// Which man is which from one picture to the next, so that a man who moves is seen to slide.
import { useRef } from 'preact/hooks';
import type { Seat } from '../server/state';

export interface DrawnMan {
  id: number;
  seat: Seat;
  point: string;
  /** One that has just left the board, and is fading. */
  isGone?: boolean;
}

/** In a steady order. A man that has left one point is taken for one of his side that has come to another. */
export function useMen(owners: Map<string, Seat>): DrawnMan[] {
  const memory = useRef({ men: [] as DrawnMan[], lastId: 0 }).current;
  const before = memory.men.filter((man) => !man.isGone);
  const men = before.filter((man) => owners.get(man.point) === man.seat);
  const left = before.filter((man) => !men.includes(man));
  const come = [...owners].filter(([point]) => !men.some((man) => man.point === point));
  if (left.length || come.length) {
    for (const [point, seat] of come) {
      const same = left.findIndex((man) => man.seat === seat);
      men.push({ id: (same < 0 ? undefined : left.splice(same, 1)[0]?.id) ?? ++memory.lastId, seat, point });
    }
    memory.men = [...men, ...left.map((man) => ({ ...man, isGone: true }))].sort((a, b) => a.id - b.id);
  }
  return memory.men;
}
