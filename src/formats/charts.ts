import type { Lang } from '../core/lang.ts';
import type { Estimate, Reliability } from '../core/report/statistics.ts';
import { reportMessages } from '../messages/report.ts';

/** One SVG element. The page and the HTML report draw the same shapes, and style them by their classes. */
export interface Shape {
  tag: 'line' | 'circle' | 'polyline' | 'text';
  className: string;
  place: Record<string, string | number>;
  text?: string;
}

/** A mean and its interval, on a scale from `least` to 1, in shares of whatever box they are drawn in. */
export function intervalShapes({ mean, low, high }: Estimate, least = 0): Shape[] {
  const at = (value: number): string => `${(((value - least) / (1 - least)) * 100).toFixed(2)}%`;
  const across = (className: string, from: number, to: number): Shape => ({
    tag: 'line',
    className,
    place: { x1: at(from), x2: at(to), y1: '50%', y2: '50%' },
  });
  const zero: Shape = { tag: 'line', className: 'zero', place: { x1: at(0), x2: at(0), y1: 0, y2: '100%' } };
  return [
    across('axis', least, 1),
    ...(least < 0 ? [zero] : []),
    across('range', low, high),
    { tag: 'circle', className: 'mean', place: { cx: at(mean), cy: '50%', r: 4 } },
  ];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [370, 190, 38, 88, 14, 28];
const MOST_DOTS = 16;
export const CURVES_BOX = `0 0 ${WIDTH} ${HEIGHT}`;

/** pass^k and pass@k over k, within `CURVES_BOX`. */
export function curveShapes({ passHatK, passAtK }: Reliability, lang: Lang): Shape[] {
  const m = reportMessages[lang];
  const last = passHatK.length - 1;
  const x = (index: number): number => Math.round(LEFT + (index / Math.max(1, last)) * (WIDTH - LEFT - RIGHT));
  const y = (share: number): number => Math.round(TOP + (1 - share) * (HEIGHT - TOP - BOTTOM));
  const label = (className: string, text: string, left: number, top: number): Shape => ({
    tag: 'text',
    className,
    place: { x: left, y: top },
    text,
  });
  const curve = (name: string, className: string, shares: number[], nudge: number): Shape[] => [
    {
      tag: 'polyline',
      className,
      place: { points: shares.map((share, index) => `${x(index)},${y(share)}`).join(' ') },
    },
    ...(last < MOST_DOTS ? shares : []).map((share, index): Shape => ({
      tag: 'circle',
      className,
      place: { cx: x(index), cy: y(share), r: 3 },
    })),
    label(className, name, x(last) + 8, y(shares[last]!) + nudge),
  ];
  const ticks = [...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * last) / 4)))];
  return [
    ...[0, 0.5, 1].flatMap((share): Shape[] => [
      { tag: 'line', className: 'axis', place: { x1: LEFT, x2: WIDTH - RIGHT, y1: y(share), y2: y(share) } },
      label('level', `${share * 100}%`, LEFT - 6, y(share) + 4),
    ]),
    ...ticks.map((index) => label('tick', m.tries(index + 1), x(index), HEIGHT - 10)),
    ...curve(m.atLeastOnce, 'any', passAtK, -1),
    ...curve(m.everyTime, 'all', passHatK, 11),
  ];
}
