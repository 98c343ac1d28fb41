import { toProblem, type Problem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { scoreWithWarning, type Scored } from '../suites/play.ts';
import { inOrder } from './in-order.ts';
import { linker } from './links.ts';
import { claimOutputs, replacesSomething } from './outputs.ts';
import { Progress } from './progress.ts';
import { readRuns } from './read-runs.ts';
import { EXIT } from './exit.ts';
import { noteReach, Results } from './results.ts';
import { scoreJudged, type JudgingOptions } from './score-judged.ts';
import { print } from './terminal.ts';
import type { Workspace } from './workspace.ts';

export async function score(
  workspace: Workspace,
  files: string[],
  options: JudgingOptions & { judge?: string },
): Promise<number> {
  if (options.judge !== undefined) return scoreJudged(workspace, files, options.judge, options);
  const { engine } = workspace;
  const rest = readRuns(workspace, files, replacesSomething(options));
  try {
    // The outputs are left alone until there is a run to put in them.
    const { value: first } = await rest.next();
    if (!first) return EXIT.badInput;
    await claimOutputs(workspace, options);
    const results = new Results(workspace, options);
    results.out?.takeOver([], []);
    const progress = new Progress(workspace.options.lang);
    const batches = async function* (): AsyncGenerator<Run[]> {
      yield first;
      yield* rest;
    };
    const scoreAndShow = async (run: Run, index: number): Promise<Scored> => {
      const scored = await scoreWithWarning(engine, run);
      await results.show(scored, index);
      return scored;
    };
    await inOrder(engine, batches(), scoreAndShow, (scored, index) => {
      results.out?.append({ ...scored, index });
      progress.done += 1;
    }).finally(() => progress.end());
    return results.finish();
  } finally {
    await rest.return(undefined);
  }
}

export async function link(workspace: Workspace, files: string[], { base }: { base: string }): Promise<number> {
  const linkTo = linker(workspace.engine, base);
  const lineFor = (run: Run): Promise<string | Problem> =>
    linkTo(run).then(
      (url) =>
        workspace.options.json ? JSON.stringify({ id: run.scenario.id, trial: run.trial ?? 0, link: url }) : url,
      (error: unknown) => ({ ...toProblem(error), file: run.scenario.id }),
    );
  await inOrder(workspace.engine, readRuns(workspace, files), lineFor, (line) =>
    typeof line === 'string' ? print(`${line}\n`) : workspace.complain(line),
  );
  noteReach(workspace, base);
  return EXIT.ok;
}

export async function snapshot(workspace: Workspace): Promise<number> {
  const [state] = await workspace.engine.read(newRun({ id: 'snapshot' }, {}, workspace.domainOf({})), 0, ['']);
  print(`${JSON.stringify(state)}\n`);
  return EXIT.ok;
}
