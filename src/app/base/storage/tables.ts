import type { End } from '../../../core/domain/ends.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import type { Prices } from '../../../core/report/cost.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import type { Author, Run, RunSettings, SuitePlan, Usage } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import type { Verdict } from '../../../core/scorers/score.ts';
import type { TauFiles } from '../../../domains/tau/data.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';
import type { Pause } from '../../../suites/pause.ts';

// What IndexedDB holds. Users' work is in these shapes: a change after a release needs a migration in `upgrade.ts`.
export const STORAGE_VERSION = 3;

/**
 * Where a run came from. Only an `own` or a `lesson` run changes in place; going on with any other makes a copy. A
 * `trial` is the workbench's: a made-up conversation, or a real one under edited checks.
 */
export type Origin = 'own' | 'link' | 'suite' | 'lesson' | 'trial';

/** The ids of the user's own scenario and domain that a run was made from. */
export interface Sources {
  scenario?: string;
  domain?: string;
  /** In place of `scenario`, for a run of edits that were not saved: the key of their draft. */
  draft?: string;
}

/** A run, with what only this browser knows of it. */
export interface RunRecord {
  run: Run;
  origin: Origin;
  sources?: Sources;
  /** The id of the run that it is a fork of. */
  forkedFrom?: string;
  /** The scenario that a suite's run had before Re-score put it under an edit. */
  originalScenario?: Scenario;
}

export interface StoredRun extends Omit<RunRecord, 'run'> {
  /** A user's domain is not repeated in each run: `domainHash` is its key in `domainVersions`. */
  run: Omit<Run, 'domain'> & { domain?: string };
  domainHash?: string;
  /** A token that is new with each save, so that a tab can tell when another has written. */
  revision: string;
}

/** A run's entry under Runs. The run's name lives here alone, so that renaming never rewrites the run. */
export interface RunSummary {
  id: string;
  name?: string;
  scenarioId: string;
  title?: string;
  agent: Author;
  /** The distinct words that were said and the tools that were called, in lower case. */
  words: string;
  updated: number;
  domainHash?: string;
  /** Absent until the stored revision has been scored. */
  outcome?: { end?: End; verdict: Verdict; turns: number };
}

/** The entry of a run that is stored only so that its address works, such as one not yet begun. */
export interface UnlistedRun {
  updated: number;
  domainHash?: string;
}

/** What is chosen for a run's next move. It enters the run when that move is made. */
export interface NextMove {
  settings: RunSettings;
  /** Who played a side before a person took it over. */
  takenOver: { customer?: Author; agent?: Author };
}

export interface StoredScenario {
  /** It never changes. `scenario.id` is the name, which can. */
  key: string;
  set: string;
  scenario: Scenario;
  /** As it was typed, comments and all. Absent if it never was. */
  text?: string;
  revision: number;
}

/** A domain whose SQLite file is a key in `sqliteFiles`. */
export type StoredSource = Omit<DomainSource, 'database'> & { database?: { key: string } };

export interface StoredDomain<Source = DomainSource> {
  /** It never changes. `source.id` is the name, which can. */
  id: string;
  /** The texts as they were typed. A SQLite file is in `source`. */
  files: DomainFiles;
  source: Source;
  revision: number;
}

export interface StoredLesson {
  /** It never changes, and is not `lesson.id`, which anyone can choose. */
  id: string;
  lesson: Lesson;
  /** As it was typed, comments and all. Absent if it never was. */
  text?: string;
}

/** Its runs are in `runs` and its finished ones in `rows`, both under keys that start with its id. */
export interface Suite {
  id: string;
  created: number;
  /** It has no `concurrency` when the runs are logs, which are scored and never played. */
  plan: SuitePlan;
  /** The model that was typed for each of the plan's agents. The others took the one under Models. */
  typedModels: (string | undefined)[];
  prices?: Prices;
  /** The name of the set that it was made from. */
  set?: string;
  domainHashes: string[];
  /** How many runs are stored. It is below the plan's total when a file held only some. */
  runCount: number;
  /** All that its requests have used, in finished runs or not. */
  spent: Usage;
  /** What its rows come to, so that the list of suites need not read them. */
  outcome: { finished: number; passRates: (number | undefined)[] };
  /** Set until runs that came from a file have been replayed. */
  awaitsScoring?: boolean;
  /** Its runs are the logs of one file, which named no scenario. */
  ofLogs?: boolean;
  /** It was played elsewhere, and its file named no limits. It can go on here. */
  playedElsewhere?: boolean;
  /** The SHA-256 of the published file that its runs were fetched as. */
  fetched?: string;
  pause?: Pause;
  /** The token of the one stretch of work that may write its runs and rows. */
  claim?: string;
  /** When it was deleted. It stays for as long as that can be undone. */
  deleted?: number;
}

export interface SuiteRow extends ReportRow {
  /** Set when the run was scored by an edit of the scenario that it was played on. */
  edited?: boolean;
}

export interface Tables {
  runs: StoredRun;
  summaries: RunSummary;
  unlisted: UnlistedRun;
  nextMoves: NextMove;
  /** The versions of users' domains that runs were played on, by the hash of their content. */
  domainVersions: StoredSource;
  scenarios: StoredScenario;
  domains: StoredDomain<StoredSource>;
  /** In base64. A domain, its copies and all their versions share one. */
  sqliteFiles: string;
  suites: Suite;
  rows: SuiteRow;
  files: TauFiles;
  lessons: StoredLesson;
}

export type TableName = keyof Tables;
export const TABLE_NAMES: TableName[] = [
  'runs',
  'summaries',
  'unlisted',
  'nextMoves',
  'domainVersions',
  'scenarios',
  'domains',
  'sqliteFiles',
  'suites',
  'rows',
  'files',
  'lessons',
];
