import type { ReactNode } from 'react';

const SIZE = 5;
const HALF = 3;
/** By a digit's value: the ground, a light shade and a dark one. They differ in lightness, so hue is never needed. */
const LIGHTNESS = [0.95, 0.95, 0.74, 0.42];

/** A hash of 16 digits as a picture that a back row can compare: one digit for each of 15 mirrored cells, and one hue. */
export function HashPattern({ hash }: { hash: string }): ReactNode {
  const digit = (at: number): number => parseInt(hash[at] ?? '0', 16);
  // From teal to purple: the other hues have meanings.
  const hue = 190 + digit(15) * 9;
  const cells = Array.from({ length: SIZE * SIZE }, (_, at) => {
    const [x, y] = [at % SIZE, Math.floor(at / SIZE)];
    return { shade: digit(y * HALF + Math.min(x, SIZE - 1 - x)) % LIGHTNESS.length, path: `M${x} ${y}h1v1h-1z` };
  });
  return (
    <svg className="hash-pattern" viewBox={`0 0 ${SIZE} ${SIZE}`} shapeRendering="crispEdges" aria-hidden="true">
      {LIGHTNESS.map((lightness, shade) => (
        <path
          key={shade}
          fill={`oklch(${lightness} ${shade < 2 ? 0.03 : 0.13} ${hue})`}
          d={cells.map((cell) => (cell.shade === shade ? cell.path : '')).join('')}
        />
      ))}
    </svg>
  );
}
