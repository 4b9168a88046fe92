import { effectsOf, type OwareState } from '../server/state';
import { words } from '../words';
import { useGesture } from './gesture';
import { Arrow, Cross, over } from './marks';
import { House, Store } from './materials';
import type { BoardProps } from './props';
import { useSowing } from './sowing';
import { Surface, Target, usePointing } from './surface';

const [width, height] = [124, 96];
const radius = 8.6;

export function OwareBoard({ board, bottom, onMove, onTouch, suggestions = [] }: BoardProps<OwareState>) {
  const gesture = useGesture(board, onMove);
  const pointing = usePointing();
  const frame = useSowing(board);
  const isStill = frame === board.state;

  /** 1 for the near row, and -1 for the far one. */
  const sideOf = (seat: number) => (seat === bottom ? 1 : -1);
  const houses = frame.houses.map((house, at) => {
    const side = sideOf(house.seat);
    return { ...house, side, x: width / 2 + side * ((at % 6) - 2.5) * 19.5, y: height / 2 + side * 13.6 };
  });
  const spot = (name?: string) => houses.find((house) => house.name === name) ?? { x: 0, y: 0 };

  const foreseen = isStill && pointing.hover ? gesture.candidates(pointing.hover)[0] : undefined;
  const sown = effectsOf(foreseen, 'seeds_sown')[0]?.houses ?? [];
  const captured = effectsOf(foreseen ?? (isStill ? board.last : null), 'seeds_captured')[0]?.houses ?? [];
  const lastFrom = effectsOf(board.last, 'seeds_sown')[0]?.from;

  return (
    <Surface
      gesture={gesture}
      pointing={pointing}
      onTouch={onTouch}
      caption={foreseen ? words.board.choice(foreseen.move, foreseen.text) : ''}
    >
      <div class="wood oware">
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {frame.scores.map((seeds, at) => (
            <g transform={`translate(${width / 2} ${height / 2 + sideOf(at + 1) * 38})`}>
              <Store seeds={seeds} />
              <text x={sideOf(at + 1) * 52} class="store-count">
                {seeds}
              </text>
            </g>
          ))}
          {houses.map(({ name, seeds, x, y, side }, at) => {
            const added = sown.filter((each) => each === name).length;
            const isLive = isStill && gesture.next.has(name);
            return (
              <g transform={`translate(${x} ${y})`}>
                <House seeds={seeds} number={at} />
                {name === lastFrom && <circle r={radius + 0.4} class="last-house" />}
                {(isLive || name === frame.hand) && (
                  <circle
                    r={radius + 0.4}
                    class={name === foreseen?.move || name === frame.hand ? 'picked-house' : 'live-house'}
                  />
                )}
                {captured.includes(name) && foreseen && <circle r={radius + 0.4} class="prey" />}
                {captured.includes(name) && <Cross x={0} y={0} size={2.4} />}
                <text y={side * 13} class="seed-count">
                  {seeds}
                  {added > 0 && <tspan class="added">+{added}</tspan>}
                </text>
                <text y={side * -11.4} class="house-name">
                  {name}
                </text>
              </g>
            );
          })}
          {isStill &&
            !foreseen &&
            suggestions.map(({ move }, rank) => {
              const [each] = effectsOf(
                board.choices.find((choice) => choice.move === move),
                'seeds_sown',
              );
              return each && <Arrow from={spot(each.from)} to={spot(each.houses.at(-1))} rank={rank} radius={radius} />;
            })}
        </svg>
        {houses.map((house) => (
          <Target
            name={house.name}
            label={words.board.house(house.name, house.seeds)}
            isLive={!!onTouch || gesture.next.has(house.name)}
            style={over(house, 9.7, width, height)}
          />
        ))}
      </div>
    </Surface>
  );
}
