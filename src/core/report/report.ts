import { groupBy } from '../group.ts';
import type { Usage } from '../run/events.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import { scorerNames, valueNamed, type Finding, type ScoreValue, type Verdict } from '../scorers/score.ts';
import { sum } from '../sum.ts';
import { leaningOf, type Leaning } from './leaning.ts';
import { tallyRecorded, type RecordedTally } from './recorded.ts';
import { findingFor, readCause, type Cause, type ReportRow } from './row.ts';
import { clusteredMean, pairedDifference, reliability, type Estimate, type Reliability } from './statistics.ts';
import { tallyTampering, type TamperingTally } from './tampering.ts';

export type Tally = Record<ScoreValue, number> & { estimate?: Estimate };

export interface Summary {
  runs: number;
  verdicts: Record<Verdict, number>;
  /** Over the runs that passed or failed, but for the unjudged ones. */
  passRate?: Estimate;
  /** How many runs lack their judge's answer. */
  unjudged: number;
  /** Where some do: the pass rate of all the runs, by every check but the judge's. */
  passRateWithoutJudge?: Estimate;
  /** Over the runs with no error. */
  meanTurns?: number;
}

export type Group = Summary & { name: string };

/** A report without its breakdowns. */
export interface Overview extends Summary, Reliability, TamperingTally {
  scenarios: number;
  usage: Usage;
  /** Totals. Each is absent where no row has one. */
  modelMs?: number;
  cost?: number;
  /** `example` is the first run's finding. */
  causes: (Cause & { key: string; runs: number; example?: Finding })[];
  recorded?: RecordedTally;
}

export interface Report extends Overview {
  scorers: Record<string, Tally>;
  modes: Record<Mode, Tally>;
  byPersona: Group[];
  byTag: Group[];
}

const POINTS: Partial<Record<ScoreValue, number>> = { C: 1, P: 0.5, I: 0 };

export const byScenario = (rows: readonly ReportRow[]): Map<string, ReportRow[]> =>
  groupBy(rows, (row) => row.scenarioKey);

function pointsOf(verdicts: Verdict[]): number[] {
  return verdicts
    .filter((verdict) => verdict === 'pass' || verdict === 'fail')
    .map((verdict) => Number(verdict === 'pass'));
}

/**
 * 1 for each pass and 0 for each failure. An error is not a failure, and is left out. So is an unjudged run: it can
 * fail but cannot pass, so counting it would drag the rate down.
 */
export function passPoints(rows: readonly ReportRow[]): number[] {
  return pointsOf(rows.filter(({ unjudged }) => !unjudged).map(({ verdict }) => verdict));
}

function tally(clusters: ReportRow[][], valueOf: (row: ReportRow) => ScoreValue): Tally {
  const counts = { C: 0, P: 0, I: 0, skipped: 0, error: 0 };
  const points = clusters.map((rows) => {
    const counted: number[] = [];
    for (const row of rows) {
      const value = valueOf(row);
      counts[value] += 1;
      const earned = POINTS[value];
      if (earned !== undefined) counted.push(earned);
    }
    return counted;
  });
  return { ...counts, estimate: clusteredMean(points) };
}

export function summarize(rows: readonly ReportRow[]): Summary {
  const verdicts = { pass: 0, fail: 0, error: 0, unscored: 0 };
  for (const { verdict } of rows) verdicts[verdict] += 1;
  const played = rows.filter(({ end }) => end !== 'ERROR');
  const clusters = [...byScenario(rows).values()];
  const unjudged = rows.filter((row) => row.unjudged).length;
  const withoutJudge = (trials: ReportRow[]): number[] => pointsOf(trials.map((row) => row.verdictWithoutJudge));
  return {
    runs: rows.length,
    verdicts,
    passRate: clusteredMean(clusters.map(passPoints)),
    unjudged,
    passRateWithoutJudge: unjudged > 0 ? clusteredMean(clusters.map(withoutJudge)) : undefined,
    meanTurns: played.length > 0 ? sum(played.map(({ turns }) => turns)) / played.length : undefined,
  };
}

function summarizeBy(rows: readonly ReportRow[], namesOf: (row: ReportRow) => string[]): Group[] {
  return [...groupBy(rows, namesOf)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, group]) => ({ name, ...summarize(group) }));
}

function totalOf(rows: readonly ReportRow[], key: 'modelMs' | 'cost'): number | undefined {
  const amounts = rows.flatMap((row) => row[key] ?? []);
  return amounts.length > 0 ? sum(amounts) : undefined;
}

export const byPersona = (rows: readonly ReportRow[]): Group[] =>
  summarizeBy(rows, ({ persona }) => (persona ? [persona] : []));

export const byTag = (rows: readonly ReportRow[]): Group[] => summarizeBy(rows, ({ tags }) => tags);

export const scorersOf = (rows: readonly ReportRow[]): string[] => scorerNames(rows.map(({ values }) => values));

export function tallyScorers(rows: readonly ReportRow[]): Report['scorers'] {
  const clusters = [...byScenario(rows).values()];
  return Object.fromEntries(
    scorersOf(rows).map((name) => [name, tally(clusters, (row) => valueNamed(row.values, name))]),
  );
}

export function tallyModes(rows: readonly ReportRow[]): Report['modes'] {
  const clusters = [...byScenario(rows).values()];
  return eachMode((mode) => tally(clusters, (row) => row.modes[mode]));
}

export function overviewOf(rows: readonly ReportRow[]): Overview {
  const clusters = [...byScenario(rows).values()];
  // Trials of two configurations are not repeats of one experiment.
  const trials = clusters.flatMap((cluster) => [...groupBy(cluster, (row) => row.config).values()].map(passPoints));
  return {
    ...summarize(rows),
    ...reliability(trials.map((points) => ({ trials: points.length, passes: sum(points) }))),
    ...tallyTampering(rows),
    scenarios: clusters.length,
    usage: { input: sum(rows.map(({ usage }) => usage.input)), output: sum(rows.map(({ usage }) => usage.output)) },
    modelMs: totalOf(rows, 'modelMs'),
    cost: totalOf(rows, 'cost'),
    causes: [...groupBy(rows, ({ causes }) => causes)]
      .map(([key, group]) => ({ ...readCause(key), key, runs: group.length, example: findingFor(group[0]!, key) }))
      .sort((a, b) => b.runs - a.runs),
    recorded: tallyRecorded(rows),
  };
}

/** Between them they make a report. Each is worked out as it is asked for. */
export function* reportParts(rows: readonly ReportRow[]): Generator<Partial<Report>> {
  yield overviewOf(rows);
  yield { scorers: tallyScorers(rows) };
  yield { modes: tallyModes(rows) };
  yield { byPersona: byPersona(rows) };
  yield { byTag: byTag(rows) };
}

export const buildReport = (rows: readonly ReportRow[]): Report => Object.assign({}, ...reportParts(rows));

export type OverlapCell = 'both' | 'first' | 'second' | 'neither' | 'uncounted';

/** Where a run falls when two scorers are crossed. Only `C` passes; a skipped or errored score is not counted. */
export function overlapCell({ values }: ReportRow, first: string, second: string): OverlapCell {
  const [a, b] = [valueNamed(values, first), valueNamed(values, second)];
  if (POINTS[a] === undefined || POINTS[b] === undefined) return 'uncounted';
  if (a === 'C') return b === 'C' ? 'both' : 'first';
  return b === 'C' ? 'second' : 'neither';
}

export interface Comparison {
  /** Scenarios that both configurations have a verdict on. */
  shared: number;
  /** The keys of the scenarios whose pass rate rose, and fell. */
  fixed: string[];
  broke: string[];
  difference?: Estimate;
  /** Absent, as the difference is, where no scenario is shared. */
  leaning?: Leaning;
  /** Whether each scenario that changed went from always passing to never, or back. */
  allOrNothing: boolean;
}

/** `comparisons` is how many the report makes in all. The more there are, the more it takes for one to be clear. */
export function compareConfigs(before: readonly ReportRow[], after: readonly ReportRow[], comparisons = 1): Comparison {
  const earlier = byScenario(before);
  const pairs = [...byScenario(after)].flatMap(([key, rows]) => {
    const [a, b] = [passPoints(earlier.get(key) ?? []), passPoints(rows)];
    return a.length > 0 && b.length > 0 ? [{ key, difference: sum(b) / b.length - sum(a) / a.length }] : [];
  });
  const differences = pairs.map(({ difference }) => difference);
  return {
    shared: pairs.length,
    fixed: pairs.filter(({ difference }) => difference > 0).map(({ key }) => key),
    broke: pairs.filter(({ difference }) => difference < 0).map(({ key }) => key),
    difference: pairedDifference(differences),
    leaning: leaningOf(differences, comparisons),
    allOrNothing: differences.every(Number.isInteger),
  };
}
