export interface Spot {
  x: number;
  y: number;
}

/** The best move's arrow is the boldest. With no `from`, it is a ring. */
export function Arrow({ from, to, rank, radius }: { from?: Spot; to: Spot; rank: number; radius: number }) {
  const strength = rank === 0 ? 'arrow best' : 'arrow';
  if (!from) return <circle class={`${strength} ring`} cx={to.x} cy={to.y} r={radius} />;
  const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
  const half = rank === 0 ? 0.95 : 0.6;
  const neck = length - 2 - half * 3.4;
  return (
    <path
      class={strength}
      transform={`translate(${from.x} ${from.y}) rotate(${(angle * 180) / Math.PI})`}
      d={`M2 ${-half}H${neck}v${-half * 1.7}L${length - 1} 0L${neck} ${half * 2.7}V${half}H2z`}
    />
  );
}

export const Cross = ({ x, y, size }: Spot & { size: number }) => (
  <path class="cross" d={`M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`} />
);

/** Where a round button lies over a picture of that size. */
export const over = ({ x, y }: Spot, radius: number, width: number, height: number) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
  width: `${(200 * radius) / width}%`,
});
