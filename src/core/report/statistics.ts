import { sum } from '../sum.ts';

export interface Estimate {
  mean: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

const Z = 1.959963984540054;

/**
 * The mean of values from 0 to 1, with Wilson's interval at the effective sample size. Trials of one scenario are not
 * independent, so that size comes from the variance between scenarios. Where there is none, each scenario counts once.
 */
export function clusteredMean(clusters: readonly (readonly number[])[]): Estimate | undefined {
  const filled = clusters.filter((values) => values.length > 0);
  const count = sum(filled.map((values) => values.length));
  if (count === 0) return undefined;
  const mean = sum(filled.map(sum)) / count;
  const variance = sum(filled.map((values) => (sum(values) - mean * values.length) ** 2)) / count ** 2;
  const size = variance < 1e-15 ? filled.length : Math.min(count, (mean * (1 - mean)) / variance);
  const shrink = 1 + Z ** 2 / size;
  const centre = (mean + Z ** 2 / (2 * size)) / shrink;
  const margin = (Z * Math.sqrt((mean * (1 - mean)) / size + Z ** 2 / (4 * size ** 2))) / shrink;
  return {
    mean,
    low: Math.max(0, Math.min(mean, centre - margin)),
    high: Math.min(1, Math.max(mean, centre + margin)),
  };
}

/**
 * The mean of per-scenario differences from −1 to 1. The interval is Agresti and Min's: two imagined pairs are added,
 * so that a few scenarios which all agree do not give a width of zero.
 */
export function pairedDifference(differences: readonly number[]): Estimate | undefined {
  if (differences.length === 0) return undefined;
  const size = differences.length + 2;
  const centre = sum(differences) / size;
  const variance = (sum(differences.map((difference) => difference ** 2)) + 1) / size - centre ** 2;
  const margin = Z * Math.sqrt(variance / size);
  return {
    mean: sum(differences) / differences.length,
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  };
}

export interface Reliability {
  /** Entry 0 is for k = 1. */
  passHatK: number[];
  passAtK: number[];
  /** For each k, the scenarios that have fewer trials and so are not in its mean. */
  scenariosLeftOut: number[];
}

/** pass^k = C(c, k) / C(n, k) and pass@k = 1 − C(n − c, k) / C(n, k), built up one factor at a time. */
export function reliability(scenarios: readonly { trials: number; passes: number }[]): Reliability {
  const totals: { all: number; any: number; scenarios: number }[] = [];
  for (const { trials, passes } of scenarios) {
    let [all, none] = [1, 1];
    for (let drawn = 0; drawn < trials; drawn++) {
      all *= Math.max(0, passes - drawn) / (trials - drawn);
      none *= Math.max(0, trials - passes - drawn) / (trials - drawn);
      const total = (totals[drawn] ??= { all: 0, any: 0, scenarios: 0 });
      total.all += all;
      total.any += 1 - none;
      total.scenarios += 1;
    }
  }
  return {
    passHatK: totals.map((total) => total.all / total.scenarios),
    passAtK: totals.map((total) => total.any / total.scenarios),
    scenariosLeftOut: totals.map((total) => scenarios.length - total.scenarios),
  };
}
