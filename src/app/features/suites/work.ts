import { RehearsalError } from '../../../core/problem.ts';
import { reportRow, type ReportRow } from '../../../core/report/row.ts';
import { sum } from '../../../core/report/statistics.ts';
import { totalUsage, type Run } from '../../../core/run/events.ts';
import { castPlayers, type ConnectionFor } from '../../../players/cast.ts';
import { createThrottle } from '../../../players/model/throttle.ts';
import { playSuite, scoreRuns, type Scored } from '../../../suites/play.ts';
import { engine } from '../../base/engine/engine.ts';
import { connectionFor } from '../../base/players/models.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveRuns } from '../../base/storage/runs.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { changeSuiteState, useSuites, type Progress } from './store.ts';

const PUBLISH_MS = 500;
const STORED_AT_ONCE = 100;

/** One stretch of work on a suite. Rows reach the screen and the store in batches; a lost one is made again from its run. */
export class SuiteWork {
  private readonly suite: Suite;
  private readonly stopping = new AbortController();
  private readonly rows: Map<string, ReportRow>;
  private readonly underWay = new Map<string, Run>();
  private fresh: [string, ReportRow][] = [];
  private progress: Progress;

  constructor(suite: Suite, rows: ReadonlyMap<string, ReportRow> = new Map()) {
    this.suite = suite;
    this.rows = new Map(rows);
    this.progress = {
      doing: 'scoring',
      startedAt: Date.now(),
      done: 0,
      left: 0,
      underWay: { input: 0, output: 0 },
      stop: () => this.stopping.abort(),
    };
  }

  async run(work: (self: SuiteWork) => Promise<void>): Promise<void> {
    if (useSuites.getState()[this.suite.id]?.progress) return;
    changeSuiteState(this.suite.id, { rows: new Map(this.rows), progress: this.progress });
    const timer = setInterval(() => this.publish(), PUBLISH_MS);
    try {
      await work(this);
    } finally {
      clearInterval(timer);
      this.stopping.abort();
      await this.publish();
      changeSuiteState(this.suite.id, { progress: undefined });
    }
  }

  /** It cannot be stopped: half a suite could not be resumed. */
  async store(runs: Run[]): Promise<void> {
    this.begin('storing', runs);
    for (let at = 0; at < runs.length; at += STORED_AT_ONCE) {
      const batch = runs.slice(at, at + STORED_AT_ONCE);
      await this.save(batch);
      this.advance(batch.length);
    }
  }

  async score(runs: Run[]): Promise<void> {
    this.begin('scoring', runs);
    await scoreRuns(engine, runs, (scored, index) => this.finish(scored, runs[index]), this.stopping.signal);
  }

  async play(runs: Run[]): Promise<void> {
    const { concurrency, tokenBudget = Infinity } = this.suite.playing!;
    const throttle = createThrottle();
    const connect: ConnectionFor = (role, model) => ({ ...connectionFor(role, model), throttle });
    for (const run of runs) this.rows.delete(run.id);
    for (const run of runs) if (run.events.length > 0) this.underWay.set(run.id, run);
    const spent = sum(
      [...[...this.rows.values()].map(({ usage }) => usage), ...runs.map(({ events }) => totalUsage(events))].map(
        ({ input, output }) => input + output,
      ),
    );
    this.begin('playing', runs);
    await playSuite(engine, runs, {
      concurrency,
      tokenBudget: tokenBudget - spent,
      signal: this.stopping.signal,
      playersFor: async (run) => castPlayers(run, await engine.describe(run.domain), connect),
      watch: (activity) =>
        void (activity.type === 'retry' && (this.progress = { ...this.progress, pausedUntil: activity.at })),
      onStep: (run) => {
        this.underWay.set(run.id, run);
        return this.save([run]);
      },
      onDone: (scored) => this.finish(scored, this.underWay.get(scored.run.id)),
    });
  }

  private async save(runs: Run[]): Promise<void> {
    if (!(await saveRuns(runs, false))) throw new RehearsalError({ code: 'changed_elsewhere', name: this.suite.name });
  }

  private async finish({ run, result }: Scored, stored: Run | undefined): Promise<void> {
    if (run !== stored) await this.save([run]);
    const row = reportRow(run, result);
    this.underWay.delete(run.id);
    this.rows.set(run.id, row);
    this.fresh.push([run.id, row]);
    this.advance(1);
  }

  private begin(doing: Progress['doing'], runs: Run[]): void {
    this.progress = { ...this.progress, doing, startedAt: Date.now(), done: 0, left: runs.length };
    changeSuiteState(this.suite.id, { rows: new Map(this.rows), progress: this.progress });
  }

  private advance(runs: number): void {
    this.progress = { ...this.progress, done: this.progress.done + runs, left: this.progress.left - runs };
  }

  private async publish(): Promise<void> {
    const fresh = this.fresh;
    this.fresh = [];
    const underWay = totalUsage([...this.underWay.values()].flatMap(({ events }) => events));
    changeSuiteState(this.suite.id, {
      progress: { ...this.progress, underWay },
      ...(fresh.length > 0 && { rows: new Map(this.rows) }),
    });
    if (fresh.length > 0) await storage.write('rows', fresh);
  }
}
