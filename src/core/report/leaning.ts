import { sum } from '../sum.ts';
import { pairedDifference } from './statistics.ts';

export type Leaning = 'better' | 'worse' | 'unclear' | 'tooFew';

const LEVEL = 0.05;
/** Sizes are counted in steps this fine, or coarser where that would take more additions than `MOST_WORK`. */
const FINEST_STEPS = 120;
const MOST_WORK = 2e6;

/** The chance of a sum this far from zero if each difference were as likely to have the other sign: an exact paired test. */
export function signFlipChance(differences: readonly number[]): number {
  const changed = differences.filter(Boolean);
  const steps = Math.min(FINEST_STEPS, Math.ceil(MOST_WORK / changed.length ** 2));
  const sizeOf = (difference: number): number => Math.max(1, Math.round(Math.abs(difference) * steps));
  const lesserSide = Math.min(
    ...[1, -1].map((sign) => sum(changed.filter((difference) => difference * sign > 0).map(sizeOf))),
  );
  const chances = new Float64Array(lesserSide + 1).fill(1, 0, 1);
  for (const size of changed.map(sizeOf))
    for (let total = lesserSide; total >= 0; total--)
      chances[total] = (chances[total]! + (total >= size ? chances[total - size]! : 0)) / 2;
  return Math.min(1, 2 * sum([...chances]));
}

/**
 * What per-scenario differences show. It is clear when the exact test and the 95% interval agree, and `tooFew` when no
 * outcome could pass the test. The test's 5% is divided among the `comparisons` that a report makes.
 */
export function leaningOf(differences: readonly number[], comparisons = 1): Leaning | undefined {
  const estimate = pairedDifference(differences);
  if (!estimate) return undefined;
  const level = LEVEL / comparisons;
  if (2 ** (1 - differences.length) > level) return 'tooFew';
  if ((estimate.low <= 0 && estimate.high >= 0) || signFlipChance(differences) > level) return 'unclear';
  return estimate.mean > 0 ? 'better' : 'worse';
}
