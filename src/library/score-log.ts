import type { DomainRef } from '../core/domain/domain.ts';
import type { Lang } from '../core/lang.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../core/scenario/scenario.ts';
import { pinDomain } from '../domains/names.ts';
import { everyBuiltInScenario } from '../domains/sets.ts';
import { importFile, type ImportContext, type Imported, readScenario } from '../formats/import.ts';
import { inParallel } from '../suites/in-parallel.ts';
import { connectionsByName } from './connections.ts';
import { failure, inWords } from './failure.ts';
import { givenDomain } from './given-domain.ts';
import { importPath } from './import-path.ts';
import { judgingBy } from './judging.ts';
import { pageFor } from './link.ts';
import { engineFor } from './task-engine.ts';
import { taskRun } from './task-run.ts';
import { DEFAULT_CONCURRENCY, type TaskRun, type TaskOptions } from './task.ts';

export interface ScoreLogOptions extends Pick<TaskOptions, 'judge' | 'baseUrl' | 'apiKey' | 'tauData' | 'signal'> {
  /** For logs that name none: a scenario, or the id of a built-in one. Without it they are `unscored`. */
  scenario?: Scenario | string;
  /** In place of each scenario's own. */
  domain?: DomainRef;
  /** The language of the built-in set. */
  lang?: Lang;
}

/** A file's or a folder's `{ path }`, its text or bytes, or the value itself, such as an SDK's array of messages. */
export type LogSource = { path: string } | string | Uint8Array | object;

const isPath = (log: LogSource): log is { path: string } =>
  typeof log === 'object' && 'path' in log && typeof log.path === 'string' && Object.keys(log).length === 1;

function importLog(log: LogSource, context: ImportContext): Promise<Imported> {
  if (isPath(log)) return importPath(log.path, context);
  const isContent = typeof log === 'string' || ArrayBuffer.isView(log);
  return importFile('log', isContent ? (log as string | Uint8Array) : JSON.stringify(log), context);
}

/** Replays and scores each conversation of a log. It throws if any of them cannot be read whole. */
export function scoreLog(log: LogSource, options: ScoreLogOptions = {}): Promise<TaskRun[]> {
  const { lang = 'en', judge, signal } = options;
  const engine = engineFor(undefined, options.tauData);
  const work = async (): Promise<TaskRun[]> => {
    const domain = givenDomain(options.domain);
    const lookup = {
      resolveDomain: (name: string) => pinDomain(domain ?? name),
      describe: (ref: DomainRef) => engine.describe(ref),
      knownScenarios: () => everyBuiltInScenario(DEFAULT_DOMAIN, lang),
    };
    const page = pageFor();
    const given = typeof options.scenario === 'object' ? await readScenario(options.scenario, lookup) : undefined;
    if (given?.problems) throw failure(given.problems);
    const file = isPath(log) ? log.path : 'log';
    const scenario = given?.value.scenario ?? options.scenario;
    const { runs, problems } = await importLog(log, { ...lookup, scenario });
    if (problems.length > 0 || runs.length === 0) throw failure(problems[0] ? problems : [{ code: 'no_runs', file }]);
    const judged = judge === undefined ? undefined : judgingBy(engine, judge, connectionsByName(options), signal);
    const scored: TaskRun[] = [];
    await inParallel(runs, judged ? DEFAULT_CONCURRENCY : engine.lanes, async (run, index) => {
      scored[index] = await taskRun(engine, await engine.score(judged ? await judged(run) : run), page);
    });
    signal?.throwIfAborted();
    return scored;
  };
  return inWords(work).finally(() => engine.dispose());
}
