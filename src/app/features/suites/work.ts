import type { Engine } from '../../../core/engine/engine.ts';
import type { Problem } from '../../../core/problem.ts';
import { reportRow } from '../../../core/report/row.ts';
import { totalUsage, type Run, type Usage } from '../../../core/run/events.ts';
import type { Scored } from '../../../suites/play.ts';
import type { Models } from '../../base/players/choices.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import { outcomeOf } from '../../base/storage/suite-summary.ts';
import {
  loadRows,
  loadSuiteRuns,
  writeAsClaimant,
  type SuiteChange,
  type SuiteRun,
  type SuiteWrite,
} from '../../base/storage/suites.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';

export interface SuiteParts {
  engine: Engine;
  storage: PageStorage;
  models: Models;
}

/** How this tab's work on a suite is getting on. */
export interface Progress {
  doing: 'reading' | 'playing' | 'scoring';
  startedAt: number;
  done: number;
  total: number;
  /** What a provider last failed with, and when it is asked again. A move after that time clears it. */
  retry?: { at: number; problem: Problem };
}

/** Finished runs are written in batches. One that a reload loses cost nothing, and is made again. */
const BATCH_MS = 500;

/** One stretch of work on a suite that this tab has claimed. It stops by itself if the claim is taken away. */
export class SuiteWork {
  readonly parts: SuiteParts;
  /** As it is stored, so a limit that any tab changes is in force at once. */
  suite: Suite;
  /** By run id, in the order of the plan. */
  runs = new Map<string, SuiteRun>();
  rows = new Map<string, SuiteRow>();
  progress: Progress = { doing: 'reading', startedAt: Date.now(), done: 0, total: 0 };
  private readonly stopping = new AbortController();
  private readonly claimed: Pick<Suite, 'id' | 'claim'>;
  private readonly onProgress: (progress: Progress) => void;
  private readonly spent: Usage;
  private batch: { runs: SuiteRun[]; rows: [string, SuiteRow][] } = { runs: [], rows: [] };
  private lastBatch: Promise<void> = Promise.resolve();

  constructor(parts: SuiteParts, suite: Suite, onProgress: (progress: Progress) => void) {
    this.parts = parts;
    this.suite = this.claimed = suite;
    this.spent = { ...suite.spent };
    this.onProgress = onProgress;
  }

  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Reads the suite, does the task, and writes what is left to write. */
  async perform<Value>(task: (work: SuiteWork) => Promise<Value>): Promise<Value> {
    const { storage } = this.parts;
    const { id } = this.suite;
    this.onProgress(this.progress);
    const stopListening = storage.status.subscribe(({ written }, old) => {
      if (written !== old.written && written.suites?.includes(id)) void this.readBack();
    });
    const timer = setInterval(() => this.writeBatch().catch(() => this.stop()), BATCH_MS);
    try {
      const [runs, rows] = await Promise.all([loadSuiteRuns(storage, id), loadRows(storage, id), this.readBack()]);
      this.runs = new Map(runs.map((record) => [record.run.id, record]));
      this.rows = rows;
      return await task(this);
    } finally {
      clearInterval(timer);
      stopListening();
      this.stop();
      await this.writeBatch();
    }
  }

  /** The runs that have no row. */
  unfinished(): Run[] {
    return this.runsWhere((row) => !row);
  }

  runsWhere(test: (row: SuiteRow | undefined) => unknown): Run[] {
    return [...this.runs.values()].map(({ run }) => run).filter(({ id }) => test(this.rows.get(id)));
  }

  /** A changed run, with what is stored beside it. */
  recordWith(run: Run): SuiteRun {
    return { ...this.runs.get(run.id)!, run };
  }

  begin(doing: Progress['doing'], total: number): void {
    this.onProgress((this.progress = { doing, startedAt: Date.now(), done: 0, total }));
  }

  change(change: SuiteChange): Promise<void> {
    return this.write({ change });
  }

  /** Stores a run that has made a move, with the tokens that the move used. */
  saveMove(run: Run): Promise<void> {
    const old = this.runs.get(run.id)!;
    const used = totalUsage(run.events.slice(old.run.events.length));
    this.spent.input += used.input;
    this.spent.output += used.output;
    return this.write({ runs: [this.hold({ ...old, run })], change: () => ({ spent: { ...this.spent } }) });
  }

  /** Stores changed runs as unfinished, all in one step. */
  async revise(runs: readonly SuiteRun[], change?: SuiteChange): Promise<void> {
    await this.writeBatch();
    for (const record of runs) this.rows.delete(this.hold(record).run.id);
    await this.write({ runs, rows: runs.map(({ run }) => [run.id, undefined]), change: this.withOutcome(change) });
  }

  /** Gives a run its row. The two are stored together, so a row never describes another version of its run. */
  finish({ run, result }: Scored, record = this.runs.get(run.id)!): void {
    if (run !== this.runs.get(run.id)!.run) this.batch.runs.push(this.hold({ ...record, run }));
    const row = { ...reportRow(run, result), ...(record.originalScenario && { edited: true }) };
    this.rows.set(run.id, row);
    this.batch.rows.push([run.id, row]);
    this.progress = { ...this.progress, done: this.progress.done + 1 };
  }

  /** Writes the runs that have finished so far. */
  writeBatch(): Promise<void> {
    return (this.lastBatch = this.lastBatch.then(async () => {
      const { batch } = this;
      this.batch = { runs: [], rows: [] };
      if (batch.rows.length > 0) await this.write({ ...batch, change: this.withOutcome() });
      this.onProgress({ ...this.progress });
    }));
  }

  private hold(record: SuiteRun): SuiteRun {
    this.runs.set(record.run.id, record);
    return record;
  }

  private withOutcome(change?: SuiteChange): SuiteChange {
    const rows = [...this.rows.values()];
    return (stored) => {
      const changed = { ...stored, ...change?.(stored) };
      return { ...changed, outcome: outcomeOf(changed.plan, rows) };
    };
  }

  private async write(write: SuiteWrite): Promise<void> {
    if (!(await writeAsClaimant(this.parts.storage, this.claimed, write))) this.stop();
  }

  private async readBack(): Promise<void> {
    const stored = await this.parts.storage.read('suites', this.claimed.id);
    if (stored && stored.claim === this.claimed.claim) this.suite = stored;
    else this.stop();
  }
}
