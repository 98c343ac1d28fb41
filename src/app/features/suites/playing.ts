import { currentSettings, type Run } from '../../../core/run/events.ts';
import type { Role } from '../../../core/run/players.ts';
import { castPlayers, ROLES, type ConnectionFor } from '../../../players/cast.ts';
import { createThrottle } from '../../../players/model/throttle.ts';
import { playSuite, scoreRuns, type Scored } from '../../../suites/play.ts';
import type { Models } from '../../base/players/choices.ts';
import type { SuiteWork } from './work.ts';

export const DEFAULT_CONCURRENCY = 8;
export const MOST_CONCURRENCY = 64;

const isModel = (run: Run, role: Role): boolean => currentSettings(run)[role]?.kind === 'model';

/** The first role that these runs need a model for, and that has none set up. */
export function unreadyRole(runs: readonly Run[], models: Models): Role | undefined {
  return ROLES.find((role) => runs.some((run) => isModel(run, role)) && !models.isReady(role));
}

/** Plays runs on from where they stand, until they are done, or the suite is stopped, out of budget or paused. */
export async function playRuns(work: SuiteWork, given: readonly Run[]): Promise<void> {
  const { engine, models } = work.parts;
  const { spent, pause: lastPause } = work.suite;
  const role = unreadyRole(given, models);
  await work.change(() => ({ pause: role && { role, problem: { code: 'no_key', name: models.nameFor(role) } } }));
  if (role) return models.askFor(role);

  // Should the last pause have been one run's own trouble, the others get through first.
  const runs = given.toSorted((a, b) => Number(a.id === lastPause?.runId) - Number(b.id === lastPause?.runId));
  const throttle = createThrottle();
  const connect: ConnectionFor = (player, model) => ({ ...models.connectionFor(player, model), throttle });
  work.begin('playing', runs.length);
  await playSuite(engine, runs, {
    get concurrency() {
      return Math.min(work.suite.plan.concurrency ?? DEFAULT_CONCURRENCY, MOST_CONCURRENCY);
    },
    get tokenBudget() {
      return work.suite.plan.tokenBudget;
    },
    spent: spent.input + spent.output,
    signal: work.signal,
    throttle,
    playersFor: async (run) => castPlayers(run, await engine.describe(run.domain, run.oldArithmetic), connect),
    watch: (activity) => void (activity.type === 'retry' && (work.progress.retry = activity)),
    onStep: (run) => {
      if (Date.now() >= (work.progress.retry?.at ?? Infinity)) work.progress.retry = undefined;
      // Scripts and rules cost nothing and repeat themselves, so only a model's conversation is stored at every move.
      return ROLES.some((each) => isModel(run, each)) && work.saveMove(run);
    },
    onDone: (scored) => work.finish(scored),
    onPause: (pause) => work.change(() => ({ pause })),
  });
}

const isOver = ({ run, result }: Scored): boolean =>
  !!result.end && !(result.judging === 'awaited' && isModel(run, 'judge'));

/** Scores runs with no request. In a suite that can be played, one that has yet to end or be judged is left for that. */
export async function finishEnded(work: SuiteWork, given: readonly Run[]): Promise<void> {
  const playable = work.suite.plan.concurrency !== undefined;
  const runs = given.filter(({ events }) => !playable || events.length > 0);
  work.begin('scoring', runs.length);
  await scoreRuns(
    work.parts.engine,
    runs,
    (scored) => (!playable || isOver(scored)) && work.finish(scored),
    work.signal,
  );
}

export async function scoreImported(work: SuiteWork): Promise<void> {
  await finishEnded(work, work.unfinished());
  await work.writeBatch();
  if (!work.signal.aborted) await work.change(() => ({ awaitsScoring: undefined }));
}
