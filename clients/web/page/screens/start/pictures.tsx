// A glimpse of each game, for its card.
import { House, Man, Tile } from '../../boards/materials';
import type { State } from '../../server/state';

const lines = 'M14 12H160M14 12V90M37 33H160M37 33V90M60 54H106V90M60 54V90M83 12V54';
const men = [
  [14, 12, 1],
  [83, 12, 2],
  [37, 33, 1],
  [83, 33, 1],
  [129, 33, 1],
  [106, 54, 2],
  [60, 54, 2],
] as const;
const tiles = [
  ['6-3', -3.5, 0, 180],
  ['6-5', -1.5, 0, 0],
  ['5-5', 0, 0, 90],
  ['5-2', 1.5, 0, 0],
  ['2-1', 3.5, 0, 0],
  ['5-4', 0, 2, 90],
  ['5-0', 0, -2, 270],
  ['4-1', 4, 1.5, 270],
] as const;

const pictures = {
  merrills: (
    <>
      <path d={lines} class="groove" />
      <path d="M37 33H129" class="mill-line" />
      {men.map(([x, y, seat]) => (
        <g transform={`translate(${x} ${y}) scale(7.6)`}>
          <Man seat={seat} />
        </g>
      ))}
    </>
  ),
  oware: [4, 1, 7, 2, 5, 9, 0, 4].map((seeds, at) => (
    <g transform={`translate(${21.5 + (at % 4) * 33} ${at < 4 ? 18.5 : 51.5}) scale(1.65)`}>
      <House seeds={seeds} number={at} />
    </g>
  )),
  dominoes: tiles.map(([name, x, y, angle]) => (
    <g transform={`translate(71 35) scale(14) translate(${x} ${y}) rotate(${angle})`}>
      <Tile name={name} />
    </g>
  )),
};

export const Picture = ({ game }: { game: State['game'] }) => (
  <div class={`picture ${{ merrills: 'wood mill', oware: 'wood oware', dominoes: 'cloth' }[game]}`}>
    <svg viewBox="0 0 142 70" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {pictures[game]}
    </svg>
  </div>
);
