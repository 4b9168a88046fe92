import { expect, test } from '@playwright/test';
import { arrange, extentOf } from '../page/boards/domino_layout';
import type { DominoTable, LaidTile } from '../page/server/state';

/** The cloth of a phone of 360 by 740, within its padding. */
const [width, height] = [316, 296];

/** A table of every tile, in any order and shared out among the arms in any way: more than a game can make. */
function fullTable(random: (below: number) => number, hasSpinner: boolean): DominoTable {
  const faces = [0, 1, 2, 3, 4, 5, 6];
  const tiles = faces.flatMap((high) =>
    faces.slice(0, high + 1).map((low): LaidTile => ({ tile: `${high}-${low}`, faces: [high, low] })),
  );
  const [middle] = tiles.splice(hasSpinner ? 0 : random(28), 1);
  const arms: LaidTile[][] = [[], [], [], []];
  const used = 1 + random(hasSpinner ? 4 : 2);
  while (tiles.length) {
    const [next, arm] = [tiles.splice(random(tiles.length), 1)[0], arms[random(used)]];
    const isDouble = ({ faces: [a, b] }: LaidTile) => a === b;
    // No two doubles match.
    if (isDouble(next) && isDouble(arm.at(-1) ?? middle) && !tiles.every(isDouble)) tiles.push(next);
    else arm.push(next);
  }
  const [left, right, up, down] = arms;
  return {
    ends: [...(hasSpinner ? 'LRUD' : 'LR')].map((arm) => ({ arm, face: 0 })),
    count: null,
    layout: {
      line: [...left, middle, ...right],
      up,
      down,
      spinner: hasSpinner ? left.length : null,
      lead: left.length,
    },
  };
}

test('the longest tables fit a phone, with tiles that can be read and that never overlap', () => {
  let seed = 7;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  let smallest = Infinity;
  const faults: string[] = [];
  for (let round = 0; round < 400; round++) {
    const { tiles, x, y, scale } = arrange(fullTable(random, round % 2 === 0), width, height, 34);
    smallest = Math.min(smallest, scale);
    if (tiles.length !== 28) faults.push(`${round}: ${tiles.length} tiles`);
    for (const tile of tiles) {
      const [across, down] = extentOf(tile);
      const isOutside =
        (Math.abs(tile.x - x) + across) * scale > width / 2 + 0.01 ||
        (Math.abs(tile.y - y) + down) * scale > height / 2 + 0.01;
      const overlaps = (other: typeof tile) =>
        other !== tile &&
        Math.abs(other.x - tile.x) < across + extentOf(other)[0] &&
        Math.abs(other.y - tile.y) < down + extentOf(other)[1];
      if (isOutside || tiles.some(overlaps)) faults.push(`${round}: ${tile.tile}`);
    }
  }
  expect(faults).toEqual([]);
  expect(smallest).toBeGreaterThan(13);
});
