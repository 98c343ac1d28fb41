import { groupBy } from '../../../core/group.ts';
import { summarize } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { totalUsage, type Run, type SuitePlan } from '../../../core/run/events.ts';
import type { Suite } from './tables.ts';

/** What the keys of a suite's runs and rows start with. */
export const prefixOf = (suiteId: string): string => `${suiteId}.`;

/** Run ids sort in the order of the plan. */
export const runIdOf = (suiteId: string, index: number): string => prefixOf(suiteId) + String(index).padStart(7, '0');

export const suiteIdOf = (runId: string): string | undefined => /^(\w+)\.\d{7}$/.exec(runId)?.[1];

export function totalsOf(runs: readonly Pick<Run, 'events'>[]): Pick<Suite, 'runCount' | 'spent'> {
  return { runCount: runs.length, spent: totalUsage(runs.flatMap(({ events }) => events)) };
}

export function outcomeOf({ configs }: SuitePlan, rows: readonly ReportRow[]): Suite['outcome'] {
  const byConfig = groupBy(rows, ({ config }) => config);
  return {
    finished: rows.length,
    passRates: configs.map((config) => summarize(byConfig.get(config) ?? []).passRate?.mean),
  };
}
