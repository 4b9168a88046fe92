// Where each tile lies on a table of a given shape. Lengths are in halves of a tile.
//
// Each arm runs out from the middle and winds to and fro on its own right hand, so the four lie like a pinwheel and
// never meet. An arm is laid as if it were the right one, along x, and then turned into place.
import type { DominoTable, LaidTile } from '../server/state';

export interface PlacedTile {
  tile: string;
  x: number;
  y: number;
  /** Degrees clockwise, from lying with the first face of its name on the left. */
  angle: number;
}

export interface Arrangement {
  tiles: PlacedTile[];
  /** Where the next tile of each open arm would begin. */
  ends: { arm: string; x: number; y: number }[];
  /** The middle of it all, and the pixels to a half. */
  x: number;
  y: number;
  scale: number;
}

interface Lying {
  x: number;
  y: number;
  /** From the face that joins the arm to the one that is left open. */
  heading: number;
  isAcross?: boolean;
}

const isDouble = ({ faces }: LaidTile) => faces[0] === faces[1];

/** One more than there are tiles: the last is where another would lie. The arm turns between `near` and `far`. */
function wind(doubles: boolean[], start: number, near: number, far: number): Lying[] {
  let [x, y, way, flank, isTurning] = [start, 0, 1, 0.5, false];
  return [...doubles, false].map((isAcross) => {
    const length = isAcross ? 1 : 2;
    if (isTurning) {
      [way, flank, isTurning] = [-way, 0.5, false];
      [x, y] = [x + way * 1.5, y + 0.5];
      return { x: x - way, y, heading: way > 0 ? 0 : 180 };
    }
    if (way > 0 ? x + length <= far : x - length >= near) {
      [x, flank] = [x + way * length, isAcross ? 1 : 0.5];
      return { x: x - (way * length) / 2, y, heading: way > 0 ? 0 : 180, isAcross };
    }
    [x, y, isTurning] = [x - way * 0.5, y + flank + 2, true];
    return { x, y: y - 1, heading: 90 };
  });
}

function turned({ x, y, heading, isAcross }: Lying, quarters: number): Lying {
  return quarters === 0
    ? { x, y, heading, isAcross }
    : turned({ x: -y, y: x, heading: heading + 90, isAcross }, quarters - 1);
}

function place({ tile, faces }: LaidTile, { x, y, heading, isAcross }: Lying): PlacedTile {
  return { tile, x, y, angle: (heading + (isAcross ? 90 : 0) + (Number(tile[0]) === faces[0] ? 0 : 180)) % 360 };
}

function layOut({ layout, ends }: DominoTable, farAcross: number, farDown: number) {
  const at = layout.spinner ?? layout.lead;
  const middle = layout.line[at];
  if (!middle) return { tiles: [], ends: [{ arm: 'L', x: 0, y: 0 }] };
  const leftwards = layout.line.slice(0, at).map(({ tile, faces: [a, b] }): LaidTile => ({ tile, faces: [b, a] }));
  const arms = { R: layout.line.slice(at + 1), D: layout.down, L: leftwards.reverse(), U: layout.up };
  const isOpen = (arm: string) => ends.some((end) => end.arm === arm);
  const hasFourArms = isOpen('U') || isOpen('D');

  const laid = {
    tiles: [place(middle, { x: 0, y: 0, heading: 0, isAcross: isDouble(middle) })],
    ends: [] as Arrangement['ends'],
  };
  Object.entries(arms).forEach(([arm, tiles], quarters) => {
    const [start, far] = quarters % 2 ? [1, farDown] : [isDouble(middle) ? 0.5 : 1, farAcross];
    wind(tiles.map(isDouble), start, hasFourArms ? 1.5 : -far, far).forEach((each, index) => {
      const [lying, tile] = [turned(each, quarters), tiles[index]];
      const radians = (lying.heading * Math.PI) / 180;
      if (tile) laid.tiles.push(place(tile, lying));
      else if (isOpen(arm))
        laid.ends.push({ arm, x: lying.x - 0.35 * Math.cos(radians), y: lying.y - 0.35 * Math.sin(radians) });
    });
  });
  return laid;
}

/** Half the width and half the height. */
export const extentOf = ({ angle }: PlacedTile): [number, number] => (angle % 180 ? [0.5, 1] : [1, 0.5]);

/** The straightest arrangement of those that draw the tiles largest in that many pixels. */
export function arrange(table: DominoTable, width: number, height: number, largest: number): Arrangement {
  let best: Arrangement = { tiles: [], ends: [], x: 0, y: 0, scale: 0 };
  for (let farAcross = 18; farAcross >= 5; farAcross--) {
    for (let farDown = table.layout.up.length + table.layout.down.length ? 14 : 5; farDown >= 5; farDown--) {
      const { tiles, ends } = layOut(table, farAcross, farDown);
      const boxes = [
        ...tiles.map((tile) => ({ ...tile, extent: extentOf(tile) })),
        ...ends.map((end) => ({ ...end, extent: [0.5, 0.5] as const })),
      ];
      const xs = boxes.flatMap(({ x, extent }) => [x - extent[0], x + extent[0]]);
      const ys = boxes.flatMap(({ y, extent }) => [y - extent[1], y + extent[1]]);
      const [left, right, top, foot] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const scale = Math.min(width / (right - left), height / (foot - top), largest);
      if (scale > best.scale * 1.02) best = { tiles, ends, x: (left + right) / 2, y: (top + foot) / 2, scale };
    }
  }
  return best;
}
