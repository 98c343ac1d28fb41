import { playRun } from '../core/play/loop.ts';
import { toProblem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { connectModel, modelJudge } from '../players/model/index.ts';
import { putToJudge } from '../suites/judge.ts';
import { inParallel, scoreWithWarning, SCORING_LANES } from '../suites/play.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { replayedLink } from '../library/link.ts';
import { EXIT, noteReach, Results, type ResultOptions } from './results.ts';
import type { Workspace } from './workspace.ts';

interface ScoreOptions extends ResultOptions, AddressOptions {
  judge?: string;
  concurrency: number;
}

/** Has runs judged by a model. After Ctrl-C the rest come back unjudged, so `--out` still holds every run. */
function judgingBy({ engine }: Workspace, name: string, options: AddressOptions): (run: Run) => Promise<Run> {
  const connection = connectionsOf(options)('judge', name);
  // A missing key is a mistake in the command, and would otherwise be reported once for each run.
  toEndpoint(connection);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  return async (stored) => {
    const run = await putToJudge(engine, stored, { kind: 'model', name });
    if (!run) return stored;
    const judge = modelJudge(connectModel(connection));
    return playRun(engine, run, { judge }, { signal: AbortSignal.any([stop.signal]) }).catch((error: unknown) =>
      stop.signal.aborted ? run : Promise.reject(error),
    );
  };
}

export async function score(workspace: Workspace, files: string[], options: ScoreOptions): Promise<number> {
  const judged = options.judge === undefined ? undefined : judgingBy(workspace, options.judge, options);
  const runs = await workspace.readRuns(files);
  if (runs.length === 0) return EXIT.badInput;
  const results = new Results(workspace, options);
  await inParallel(runs, judged ? options.concurrency : SCORING_LANES, async (run, index) =>
    results.add(await scoreWithWarning(workspace.engine, judged ? await judged(run) : run), index),
  );
  return results.finish(runs.length);
}

export async function link(workspace: Workspace, files: string[], { base }: { base: string }): Promise<number> {
  for (const run of await workspace.readRuns(files)) {
    try {
      const url = await replayedLink(workspace.engine, run, base);
      const line = workspace.options.json
        ? JSON.stringify({ id: run.scenario.id, trial: run.trial ?? 0, link: url })
        : url;
      process.stdout.write(`${line}\n`);
    } catch (error) {
      workspace.complain({ ...toProblem(error), file: run.scenario.id });
    }
  }
  noteReach(workspace, base);
  return EXIT.ok;
}

export async function snapshot(workspace: Workspace): Promise<number> {
  const [state] = await workspace.engine.read(newRun({ id: 'snapshot' }, {}, workspace.domainOf({})), 0, ['']);
  process.stdout.write(`${JSON.stringify(state)}\n`);
  return EXIT.ok;
}
