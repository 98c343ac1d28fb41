import type { End } from '../../../core/domain/ends.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import type { Author, Run } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import type { Verdict } from '../../../core/scorers/score.ts';
import type { TauFiles } from '../../../domains/tau/data.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';

// Version 1 of what IndexedDB holds. Users' work is in these shapes: a change needs a migration and a new fixture.

export interface StoredRun {
  /** A user's domain is not repeated in each run: `world` is its key in `worlds`. */
  run: Omit<Run, 'domain'> & { domain?: string };
  world?: string;
  /** Counts the saves, so that a tab can tell when another has written. */
  revision: number;
}

/** What the list of runs shows and searches. */
export interface RunSummary {
  id: string;
  name?: string;
  scenarioId: string;
  title?: string;
  agent: Author;
  /** What was said, in lower case. */
  words: string;
  updated: number;
  world?: string;
  outcome?: { end?: End; verdict: Verdict; turns: number };
}

export interface StoredScenario {
  key: string;
  set: string;
  scenario: Scenario;
  revision: number;
}

export interface StoredDomain {
  /** The texts as they were typed. A SQLite file is in `source`. */
  files: DomainFiles;
  source: DomainSource;
  revision: number;
}

export interface Prices {
  /** For a million tokens. */
  input: number;
  output: number;
}

/** Its runs are in `runs` and its finished ones in `rows`, both under keys that start with its id. */
export interface Suite {
  id: string;
  name: string;
  created: number;
  total: number;
  /** Absent when its runs were imported: those are scored, and never played. */
  playing?: { concurrency: number; tokenBudget?: number };
  prices?: Prices;
  /** The name of the set that it was made from. */
  set?: string;
  worlds: string[];
}

export interface Tables {
  runs: StoredRun;
  summaries: RunSummary;
  /** The versions of users' domains that runs were played on, by the hash of their content. */
  worlds: DomainSource;
  scenarios: StoredScenario;
  domains: StoredDomain;
  suites: Suite;
  rows: ReportRow;
  files: TauFiles;
  lessons: Lesson;
}

export type TableName = keyof Tables;
export const TABLE_NAMES: TableName[] = [
  'runs',
  'summaries',
  'worlds',
  'scenarios',
  'domains',
  'suites',
  'rows',
  'files',
  'lessons',
];
