import { createStore } from 'zustand/vanilla';
import { currentSettings, newId, type Run, type SuitePlan } from '../../../core/run/events.ts';
import { standingScores, withoutJudge } from '../../../core/run/judging.ts';
import { reopen } from '../../../core/run/reopen.ts';
import { putToJudge } from '../../../suites/judge.ts';
import { changeSuite } from '../../base/storage/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';
import type { Presence } from '../../base/tabs/presence.ts';
import { correctModels } from './correct-models.ts';
import { finishEnded, playRuns, scoreImported } from './playing.ts';
import { rescore, type Rescored } from './rescore.ts';
import { wasNeverJudged } from './standing.ts';
import { SuiteWork, type Progress, type SuiteParts } from './work.ts';

/** A suite's limits and prices. One that is never played has no `concurrency`. */
export type Spending = Pick<SuitePlan, 'concurrency' | 'tokenBudget'> & Pick<Suite, 'prices'>;

/** Makes the given runs unfinished in a changed form, and plays them. */
async function playAgain(work: SuiteWork, runs: readonly Run[]): Promise<void> {
  await work.revise(runs.map((run) => work.recordWith(run)));
  const ids = new Set(runs.map(({ id }) => id));
  await playUnfinished(work, ({ id }) => ids.has(id));
}

async function playUnfinished(work: SuiteWork, isWanted = (_run: Run): boolean => true): Promise<void> {
  await correctModels(work);
  await playRuns(work, work.unfinished().filter(isWanted));
}

/** Has these runs' open questions answered, by the judge that each names, or else the one under Models. */
async function judge(work: SuiteWork, runs: readonly Run[]): Promise<void> {
  const { engine, models } = work.parts;
  if (!models.isReady('judge')) return models.askFor('judge');
  const local = { kind: 'model', name: models.nameFor('judge') } as const;
  const open: Run[] = [];
  for (const run of runs) {
    if (work.signal.aborted) return;
    const put = await putToJudge(engine, run, currentSettings(run).judge ?? local);
    if (put) open.push(put);
  }
  await playAgain(work, open);
}

function lacksItsJudge(run: Run): boolean {
  const answer = standingScores(run.events, 'judge');
  return answer ? answer.problem !== undefined : currentSettings(run).judge !== undefined;
}

async function leaveJudgeOut(work: SuiteWork): Promise<void> {
  const finished = work.runsWhere(Boolean).filter(lacksItsJudge).map(withoutJudge);
  const unfinished = work.unfinished().filter(lacksItsJudge).map(withoutJudge);
  await work.revise(
    unfinished.map((run) => work.recordWith(run)),
    ({ pause }) => ({ pause: pause?.role === 'judge' ? undefined : pause }),
  );
  await finishEnded(work, [...finished, ...work.unfinished()]);
}

/**
 * One tab's work on suites. Storage is the truth: a screen reads a suite from there, whichever tab works on it. Work
 * first claims the suite, and does nothing if a living tab has done so already.
 */
export class Suites {
  /** This tab's work, by suite id. It goes on while the user is on another screen. */
  readonly progress = createStore<Record<string, Progress | undefined>>(() => ({}));
  private readonly parts: SuiteParts;
  private readonly presence: Presence;
  private readonly working = new Map<string, SuiteWork>();
  private readonly claims = new Set<string>();

  constructor(parts: SuiteParts, presence: Presence) {
    this.parts = parts;
    this.presence = presence;
  }

  /** Replays the runs that came from a file. It never sends a request. */
  score(id: string): Promise<void> {
    return this.workOn(id, scoreImported);
  }

  /** Finishes what is unfinished, each run from its last message. */
  resume(id: string): Promise<void> {
    return this.workOn(id, (work) => (work.suite.awaitsScoring ? scoreImported(work) : playUnfinished(work)));
  }

  /** Each goes on from its last message, so nothing that was paid for is asked for again. */
  retryErrors(id: string): Promise<void> {
    return this.workOn(id, (work) => playAgain(work, work.runsWhere((row) => row?.end === 'ERROR').map(reopen)));
  }

  /** Asks the judge about every run that lacks its answer, whatever the other checks gave. */
  judgeAgain(id: string): Promise<void> {
    return this.workOn(id, (work) =>
      judge(
        work,
        work.runsWhere((row) => row?.unjudged),
      ),
    );
  }

  /** Asks the judge about every finished run that was played or imported without one. */
  judge(id: string): Promise<void> {
    return this.workOn(id, (work) =>
      judge(
        work,
        work.runsWhere((row) => row && wasNeverJudged(row)),
      ),
    );
  }

  /** Lets the other checks decide each run that the judge has not answered for, played or not. Its answers stay. */
  leaveJudgeOut(id: string): Promise<void> {
    return this.workOn(id, leaveJudgeOut);
  }

  /** Gives nothing if another tab is working on the suite. */
  rescore(id: string): Promise<Rescored | undefined> {
    return this.workOn(id, rescore);
  }

  /** Stops the work, in whichever tab it is. */
  async stop(id: string): Promise<void> {
    const own = this.working.get(id);
    if (own) own.stop();
    else await changeSuite(this.parts.storage, id, () => ({ claim: undefined }));
  }

  async rename(id: string, name: string): Promise<void> {
    await changeSuite(this.parts.storage, id, ({ plan }) => ({ plan: { ...plan, name } }));
  }

  /** The limits hold at once, also while the suite plays, here or in another tab. */
  async changeSpending(id: string, { prices, ...limits }: Spending): Promise<void> {
    await changeSuite(this.parts.storage, id, ({ plan }) => ({
      plan: { ...plan, ...limits },
      ...(prices && { prices }),
    }));
  }

  /** Names another model for the plan's agent at this index. Retry and Resume then use it. */
  async nameModel(id: string, agent: number, name: string): Promise<void> {
    await changeSuite(this.parts.storage, id, ({ typedModels }) => ({ typedModels: typedModels.with(agent, name) }));
  }

  /** Marks a suite as deleted, which stops its work, and gives a function that brings it back. */
  async delete(id: string): Promise<() => Promise<unknown>> {
    const { storage } = this.parts;
    await changeSuite(storage, id, () => ({ deleted: Date.now(), claim: undefined }));
    return () => changeSuite(storage, id, () => ({ deleted: undefined }));
  }

  /** Whether a claim is this tab's, or was. */
  hasClaimed(claim: string): boolean {
    return this.claims.has(claim);
  }

  /** The claim on a suite, if its tab is still there. One that a closed or reloaded tab left behind is removed. */
  async livingClaim(id: string): Promise<string | undefined> {
    const claim = (await this.parts.storage.read('suites', id))?.claim;
    if (!claim || (await this.presence.isHeld(claim))) return claim;
    await this.release(id, claim);
    return undefined;
  }

  private async release(id: string, claim: string): Promise<void> {
    await changeSuite(this.parts.storage, id, (stored) => (stored.claim === claim ? { claim: undefined } : undefined));
  }

  private async workOn<Value>(id: string, task: (work: SuiteWork) => Promise<Value>): Promise<Value | undefined> {
    if (await this.livingClaim(id)) return undefined;
    const claim = newId();
    this.claims.add(claim);
    const letGo = await this.presence.hold(claim);
    let work: SuiteWork | undefined;
    try {
      const suite = await changeSuite(this.parts.storage, id, (stored) =>
        stored.claim || stored.deleted ? undefined : { claim },
      );
      if (suite?.claim !== claim) return undefined;
      work = new SuiteWork(this.parts, suite, (progress) => this.progress.setState({ [id]: progress }));
      this.working.set(id, work);
      return await work.perform(task);
    } finally {
      await this.release(id, claim);
      letGo();
      if (work && this.working.get(id) === work) {
        this.working.delete(id);
        this.progress.setState({ [id]: undefined });
      }
    }
  }
}
