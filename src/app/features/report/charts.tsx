import type { ReactNode } from 'react';
import type { Estimate, Reliability } from '../../../core/report/statistics.ts';

/** A mean and its interval, on a scale from `least` to 1. The figures stand beside it in its table. */
export function IntervalBar({ estimate, least = 0 }: { estimate: Estimate | undefined; least?: number }): ReactNode {
  const at = (value: number): string => `${((value - least) / (1 - least)) * 100}%`;
  return (
    estimate && (
      <svg className="interval" aria-hidden="true">
        <line className="axis" x1="0" x2="100%" y1="50%" y2="50%" />
        {least < 0 && <line className="zero" x1={at(0)} x2={at(0)} y1="0" y2="100%" />}
        <line className="range" x1={at(estimate.low)} x2={at(estimate.high)} y1="50%" y2="50%" />
        <circle cx={at(estimate.mean)} cy="50%" r="4" />
      </svg>
    )
  );
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 190, 38, 58, 12, 28];
const MOST_DOTS = 16;

export function ReliabilityCurves({
  reliability: { passHatK, passAtK },
  label,
}: {
  reliability: Reliability;
  label: string;
}): ReactNode {
  const last = passHatK.length - 1;
  const x = (index: number): number => LEFT + (index / Math.max(1, last)) * (WIDTH - LEFT - RIGHT);
  const y = (share: number): number => TOP + (1 - share) * (HEIGHT - TOP - BOTTOM);
  const curve = (name: string, className: string, shares: number[], nudge: number): ReactNode => (
    <g className={className}>
      <polyline points={shares.map((share, index) => `${x(index)},${y(share)}`).join(' ')} />
      {last < MOST_DOTS && shares.map((share, index) => <circle key={index} cx={x(index)} cy={y(share)} r="3" />)}
      <text x={x(last) + 8} y={y(shares[last]!) + nudge}>
        {name}
      </text>
    </g>
  );
  const ticks = [...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * last) / 4)))];
  return (
    <svg className="curves" role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <line className="axis" x1={LEFT} x2={WIDTH - RIGHT} y1={y(share)} y2={y(share)} />
          <text x={LEFT - 6} y={y(share) + 4} textAnchor="end">{`${share * 100}%`}</text>
        </g>
      ))}
      {ticks.map((index) => (
        <text key={index} x={x(index)} y={HEIGHT - 10} textAnchor="middle">{`k=${index + 1}`}</text>
      ))}
      {curve('pass@k', 'any', passAtK, -1)}
      {curve('pass^k', 'all', passHatK, 11)}
    </svg>
  );
}
