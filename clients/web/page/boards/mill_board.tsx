import { useRef } from 'preact/hooks';
import { effectsOf, type MillState, type Move, type Seat } from '../server/state';
import { words } from '../words';
import { stepsOf, useGesture, type Gesture } from './gesture';
import { Arrow, Cross, over, type Spot } from './marks';
import { Man } from './materials';
import { useMen } from './mill_men';
import type { BoardProps } from './props';
import { Surface, Target, usePointing } from './surface';

const margin = 10;

/** The steps that bring a man to his point, without those that take others. */
const travelOf = (move: Move | null | undefined) => stepsOf(move).slice(0, effectsOf(move, 'man_moved').length ? 2 : 1);

/** The men, with as much of a move as has been chosen. */
function ownersOf(state: MillState, gesture: Gesture) {
  const owners = new Map<string, Seat>(state.points.flatMap(({ name, man }) => (man ? [[name, man]] : [])));
  const travel = travelOf(gesture.candidates()[0]);
  const arrival = gesture.picked[travel.length - 1];
  if (arrival && state.turn) {
    for (const point of gesture.picked) owners.delete(point);
    owners.set(arrival, state.turn);
  }
  return { owners, hasArrived: arrival !== undefined };
}

function Grid({ state, spot }: { state: MillState; spot: (name: string) => Spot }) {
  const lines = state.links.map(([a, b]) => `M${spot(a).x} ${spot(a).y}L${spot(b).x} ${spot(b).y}`).join('');
  const files = new Map(state.points.map(({ name }) => [name[0], spot(name).x]));
  const ranks = new Map(state.points.map(({ name }) => [name[1], spot(name).y]));
  return (
    <>
      <path d={lines} class="groove-light" transform="translate(.2 .3)" />
      <path d={lines} class="groove" />
      {state.points.map(({ name }) => (
        <circle cx={spot(name).x} cy={spot(name).y} r="1.35" class="point" />
      ))}
      {[...files].map(([file, x]) => (
        <text x={x} y="97.4" class="coordinate">
          {file}
        </text>
      ))}
      {[...ranks].map(([rank, y]) => (
        <text x="2.5" y={y} class="coordinate">
          {rank}
        </text>
      ))}
    </>
  );
}

export function MillBoard({ board, seats, onMove, onTouch, suggestions = [] }: BoardProps<MillState>) {
  const { state } = board;
  const gesture = useGesture(board, onMove);
  const pointing = usePointing();
  const frame = useRef<HTMLDivElement>(null);
  const { owners, hasArrived } = ownersOf(state, gesture);
  const men = useMen(owners);

  const step = (100 - 2 * margin) / (state.size - 1);
  const radius = Math.min(step * 0.39, 6.2);
  const spots = new Map(state.points.map(({ name, x, y }) => [name, { x: margin + x * step, y: margin + y * step }]));
  const spot = (name = '') => spots.get(name) ?? { x: 0, y: 0 };
  const centre = (name: string) => ({ cx: spot(name).x, cy: spot(name).y });
  const through = (points: string[]) => points.map((name) => `${spot(name).x},${spot(name).y}`).join(' ');

  const movable = new Set(
    onMove ? board.choices.flatMap((each) => effectsOf(each, 'man_moved')).map(({ from }) => from) : [],
  );
  const landings = hasArrived ? [] : [...gesture.next].filter((name) => !owners.has(name));
  const closesMill = (name: string) => effectsOf(gesture.candidates(name)[0], 'mill_closed').length > 0;
  const landing = landings.find((name) => name === pointing.hover);
  const foreseen = landing || hasArrived ? effectsOf(gesture.candidates(landing)[0], 'mill_closed') : [];
  const lifted = hasArrived ? undefined : gesture.picked[0];
  const isTaking = hasArrived && !gesture.isSent;

  function placeOf(point: string) {
    const { x, y } = spot(point);
    const drag = pointing.drag?.target === point ? pointing.drag : { x: 0, y: 0 };
    const scale = 100 / (frame.current?.clientWidth ?? 100);
    return `translate(${x + drag.x * scale}px, ${y + drag.y * scale}px) scale(${radius})`;
  }

  const prompt = lifted ? words.board.choosePoint : '';
  const caption = isTaking ? words.board.chooseTaken : landing && foreseen.length ? words.board.closesMill : prompt;
  return (
    <Surface gesture={gesture} pointing={pointing} onTouch={onTouch} caption={caption}>
      <div class="wood mill" ref={frame}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <Grid state={state} spot={spot} />
          {[...state.mills, ...foreseen].map(({ points }) => (
            <polyline points={through(points)} class="mill-line" />
          ))}
          {travelOf(board.last).map((name) => (
            <circle {...centre(name)} r={owners.has(name) ? radius + 1.3 : radius * 0.6} class="last" />
          ))}
          {effectsOf(board.last, 'man_taken').map(({ point }) => (
            <Cross {...spot(point)} size={2.1} />
          ))}
          {landings.map((name) =>
            closesMill(name) ? (
              <circle {...centre(name)} r="3" class="landing gains" />
            ) : (
              <circle {...centre(name)} r={lifted ? 2.2 : 1.6} class={lifted ? 'landing' : 'landing anywhere'} />
            ),
          )}
          {!hasArrived &&
            [...movable].map((name) => (
              <circle {...centre(name)} r={radius + 0.8} class={name === lifted ? 'picked' : 'movable'} />
            ))}
          {landing && !pointing.drag && (
            <g class="ghost" style={{ transform: placeOf(landing) }}>
              <Man seat={state.turn ?? 1} />
            </g>
          )}
          <g>
            {men.map(({ id, seat, point, isGone }) => (
              <g
                key={id}
                class={`man ${isGone ? 'gone' : ''} ${pointing.drag?.target === point ? 'dragged' : ''}`}
                style={{ transform: placeOf(point) }}
              >
                <g>
                  <Man seat={seat} />
                </g>
              </g>
            ))}
          </g>
          {isTaking &&
            [...gesture.next].map((name) => (
              <>
                <circle {...centre(name)} r={radius + 0.9} class="prey" />
                {name === pointing.hover && <Cross {...spot(name)} size={2.1} />}
              </>
            ))}
          {!gesture.picked.length &&
            suggestions.map(({ move }, rank) => {
              const choice = board.choices.find((each) => each.move === move);
              const [to, from] = travelOf(choice).reverse();
              const taken = rank === 0 ? effectsOf(choice, 'man_taken') : [];
              return (
                to && (
                  <>
                    <Arrow from={from ? spot(from) : undefined} to={spot(to)} rank={rank} radius={radius - 0.8} />
                    {taken.map(({ point }) => (
                      <Cross {...spot(point)} size={2.1} />
                    ))}
                  </>
                )
              );
            })}
        </svg>
        {state.points.map(({ name }) => (
          <Target
            name={name}
            label={words.board.point(name, seats[(owners.get(name) ?? 0) - 1]?.side)}
            isLive={!!onTouch || gesture.next.has(name) || (!hasArrived && movable.has(name))}
            isPicked={name === lifted}
            isDraggable={!hasArrived && movable.has(name)}
            style={over(spot(name), Math.min(step / 2, 8), 100, 100)}
          />
        ))}
      </div>
    </Surface>
  );
}
