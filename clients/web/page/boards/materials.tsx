// Stone, seed and bone. The gradients are defined once, for every picture on the page.

const Glow = (props: { id: string; colours: string[]; cx?: number; cy?: number; r?: number }) => (
  <radialGradient id={props.id} cx={props.cx ?? 0.36} cy={props.cy ?? 0.3} r={props.r ?? 0.8}>
    {props.colours.map((colour, at) => (
      <stop offset={at / (props.colours.length - 1)} stop-color={colour} />
    ))}
  </radialGradient>
);

export const Materials = () => (
  <svg class="materials" aria-hidden="true">
    <Glow id="man-1" colours={['#fffefa', '#f4ecd9', '#c9b994']} />
    <Glow id="man-2" colours={['#6b6a6d', '#2b2a2d', '#111013']} />
    <Glow id="shadow" colours={['#1a0c00b0', '#1a0c0098', '#1a0c0078', '#1a0c0000']} cx={0.5} cy={0.5} r={0.5} />
    <Glow id="hollow" colours={['#2a120430', '#2a120448', '#200c0278', '#140600d0']} cx={0.52} cy={0.64} r={0.66} />
    <Glow id="seed-0" colours={['#f3f0dc', '#bcc0a0', '#6f7a5c']} />
    <Glow id="seed-1" colours={['#f6ecd8', '#cdbb98', '#857252']} />
    <Glow id="seed-2" colours={['#e9eee4', '#a5b3a2', '#5b6c60']} />
    <Glow id="bone" colours={['#fffdf5', '#f7f0dd', '#e4d8b9']} cx={0.5} cy={0.5} r={0.75} />
    <linearGradient id="trough" x2="0" y2="1">
      <stop offset="0" stop-color="#140600c8" />
      <stop offset=".45" stop-color="#200c0268" />
      <stop offset="1" stop-color="#2a120438" />
    </linearGradient>
  </svg>
);

/** A turned counter, of radius 1. */
export const Man = ({ seat }: { seat: number }) => (
  <>
    <circle cx=".08" cy=".17" r="1.17" fill="url(#shadow)" />
    <circle r="1" fill={`url(#man-${seat})`} />
    <circle r=".66" cy=".025" class={`turning light-${seat}`} />
    <circle r=".66" class={`turning dark-${seat}`} />
  </>
);

/** The same seed always lies the same way. */
const Seed = ({ x, y, number }: { x: number; y: number; number: number }) => (
  <g transform={`translate(${x} ${y})`}>
    <g class="seed">
      <circle cx=".25" cy=".5" r="2.1" fill="url(#shadow)" />
      <ellipse
        rx="1.95"
        ry="1.55"
        transform={`rotate(${((number * 47) % 100) - 50})`}
        fill={`url(#seed-${number % 3})`}
      />
    </g>
  </g>
);

const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** A house of radius 8.6, about the origin. Beyond a dozen, its seeds begin to heap up. */
export const House = ({ seeds, number }: { seeds: number; number: number }) => (
  <>
    <circle r="8.6" cy=".45" class="lip" />
    <circle r="8.6" class="bowl" />
    <circle r="8.6" fill="url(#hollow)" />
    {Array.from({ length: seeds }, (_, at) => {
      const [radius, angle] = [1.8 * Math.sqrt((at % 12) + 0.45), at * goldenAngle + number * 2];
      return <Seed x={radius * Math.cos(angle)} y={radius * Math.sin(angle) + 0.3} number={at + number} />;
    })}
  </>
);

/** A store of 90 by 12, about the origin, which fills from the middle. */
export const Store = ({ seeds }: { seeds: number }) => (
  <>
    <rect x="-45" y="-5.55" width="90" height="12" rx="6" class="lip" />
    <rect x="-45" y="-6" width="90" height="12" rx="6" class="bowl" />
    <rect x="-45" y="-6" width="90" height="12" rx="6" fill="url(#trough)" />
    {Array.from({ length: seeds }, (_, at) => (
      <Seed x={(at % 2 ? 1 : -1) * (at + 1) * 0.83} y={(at % 4 < 2 ? -1.4 : 2) + Math.sin(at * 5) * 0.7} number={at} />
    ))}
  </>
);

/** For each face, its pips on a grid of three by three. */
const pips = ['', '4', '26', '246', '0268', '02468', '012678'];

const Face = ({ face, x }: { face: number; x: number }) => (
  <>
    {Array.from(pips[face] ?? '', Number).map((place) => (
      <circle cx={x + ((place % 3) - 1) * 0.245} cy={(Math.floor(place / 3) - 1) * 0.245} r=".088" class="pip" />
    ))}
  </>
);

/** A tile of 2 by 1, about the origin, with the first face of its name on the left. */
export const Tile = ({ name }: { name: string }) => (
  <>
    <rect x="-1.02" y="-.52" width="2.04" height="1.04" rx=".15" class="tile-shadow" />
    <rect x="-.975" y="-.475" width="1.95" height=".95" rx=".12" fill="url(#bone)" class="tile-edge" />
    <path d="M0-.36V.36" class="tile-bar" />
    <circle r=".045" class="tile-pin" />
    <Face face={Number(name[0])} x={-0.49} />
    <Face face={Number(name[2])} x={0.49} />
  </>
);

export const StandingTile = ({ name }: { name: string }) => (
  <svg class="standing-tile" viewBox="-.53 -1.03 1.06 2.06" aria-hidden="true">
    <g transform="rotate(90)">
      <Tile name={name} />
    </g>
  </svg>
);
