import { toProblem } from '../core/problem.ts';
import { newRun } from '../core/run/new-run.ts';
import { judgingBy } from '../library/judging.ts';
import { inParallel, scoreWithWarning, SCORING_LANES } from '../suites/play.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { replayedLink } from '../library/link.ts';
import { interruption } from './interruption.ts';
import { EXIT, noteReach, Results, type ResultOptions } from './results.ts';
import type { Workspace } from './workspace.ts';

interface ScoreOptions extends ResultOptions, AddressOptions {
  judge?: string;
  concurrency: number;
}

export async function score(workspace: Workspace, files: string[], options: ScoreOptions): Promise<number> {
  // After Ctrl-C the rest come back unjudged, so `--out` still holds every run.
  const judged =
    options.judge === undefined
      ? undefined
      : judgingBy(workspace.engine, options.judge, connectionsOf({ ...options, agent: options.judge }), interruption());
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
