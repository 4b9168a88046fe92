import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { DominoTable } from '../server/state';
import { words } from '../words';
import { arrange } from './domino_layout';
import { endTarget } from './gesture';
import { Tile } from './materials';
import { Target } from './surface';

const padding = { side: 10, top: 26, foot: 10 };

interface ClothProps {
  table: DominoTable;
  boneyard?: number;
  lastTile?: string;
  /** The arms that the tile in hand can go on, each with what it would score. */
  offers: Map<string, number>;
  /** Whether a tile has been picked up, and waits for one of those. */
  isChoosing: boolean;
}

/** The tiles that have been played, as large as they fit. */
export function Cloth({ table, boneyard, lastTile, offers, isChoosing }: ClothProps) {
  const element = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const cloth = element.current;
    if (!cloth) return;
    const measure = () => setSize([cloth.clientWidth, cloth.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(cloth);
    measure();
    return () => observer.disconnect();
  }, []);

  const room = [width - 2 * padding.side, height - padding.top - padding.foot] as const;
  const laid = useMemo(() => arrange(table, ...room, Math.min(26 + width / 45, 46)), [table, width, height]);
  const left = width / 2 - laid.x * laid.scale;
  const top = padding.top + room[1] / 2 - laid.y * laid.scale;
  const { line, up, down } = table.layout;

  return (
    <div class="cloth" ref={element}>
      <svg role="img" aria-label={words.board.table([...line, ...up, ...down].map(({ faces }) => faces.join('-')))}>
        {laid.scale > 0 && (
          <g class="spread-tiles" style={{ transform: `translate(${left}px, ${top}px) scale(${laid.scale})` }}>
            {laid.tiles
              .toSorted((a, b) => a.tile.localeCompare(b.tile))
              .map(({ tile, x, y, angle }) => (
                <g key={tile} class="laid" style={{ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` }}>
                  <g>
                    <Tile name={tile} />
                    {tile === lastTile && <rect x="-1" y="-.5" width="2" height="1" rx=".14" class="last-tile" />}
                  </g>
                </g>
              ))}
          </g>
        )}
      </svg>
      <p class="cloth-notes">
        <span>{table.count !== null && words.board.count(table.count)}</span>
        <span>{!!boneyard && words.board.boneyard(boneyard)}</span>
      </p>
      {laid.ends.map(({ arm, x, y }) => {
        const face = table.ends.find((end) => end.arm === arm)?.face;
        const points = offers.get(arm);
        const style = { left: left + x * laid.scale, top: top + y * laid.scale, '--half': `${laid.scale}px` };
        const mark = <span>{points ? words.board.points(points) : face !== undefined && arm}</span>;
        return isChoosing && points !== undefined ? (
          <Target
            key={arm}
            name={endTarget(arm)}
            label={words.board.end(words.board.arms[arm], face)}
            isLive
            class="end offered"
            style={style}
          >
            {mark}
          </Target>
        ) : (
          <div key={arm} class={points === undefined ? 'end' : 'end offered'} style={style} aria-hidden="true">
            {mark}
          </div>
        );
      })}
    </div>
  );
}
