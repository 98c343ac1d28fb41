import { toProblem } from '../core/problem.ts';
import { newRun } from '../core/run/new-run.ts';
import { inParallel, scoreWithWarning, SCORING_LANES } from '../suites/play.ts';
import { EXIT, linkTo, Results, type ResultOptions } from './results.ts';
import type { Workspace } from './workspace.ts';

export async function score(workspace: Workspace, files: string[], options: ResultOptions): Promise<number> {
  const runs = await workspace.readRuns(files);
  if (runs.length === 0) return EXIT.badInput;
  const results = new Results(workspace, options);
  await inParallel(runs, SCORING_LANES, async (run, index) =>
    results.add(await scoreWithWarning(workspace.engine, run), index),
  );
  return results.finish(runs.length);
}

export async function link(workspace: Workspace, files: string[], { base }: { base: string }): Promise<number> {
  for (const run of await workspace.readRuns(files)) {
    try {
      const url = await linkTo(workspace, run, base);
      const line = workspace.options.json
        ? JSON.stringify({ id: run.scenario.id, trial: run.trial ?? 0, link: url })
        : url;
      process.stdout.write(`${line}\n`);
    } catch (error) {
      workspace.complain({ ...toProblem(error), file: run.scenario.id });
    }
  }
  return EXIT.ok;
}

export async function snapshot(workspace: Workspace): Promise<number> {
  const [state] = await workspace.engine.read(newRun({ id: 'snapshot' }, {}, workspace.domainOf({})), 0, ['']);
  process.stdout.write(`${JSON.stringify(state)}\n`);
  return EXIT.ok;
}
