import { toProblem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { askJudgeAgain } from '../core/run/judging.ts';
import { judgingBy } from '../library/judging.ts';
import { cliMessages } from '../messages/cli.ts';
import { problemText } from '../messages/problems.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { createThrottle } from '../players/model/throttle.ts';
import { inParallel } from '../suites/in-parallel.ts';
import { putToJudge } from '../suites/judge.ts';
import { isHopeless, type Around } from '../suites/pause.ts';
import { scoreWithWarning, tokensIn } from '../suites/play.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { interruption } from './interruption.ts';
import { claimOutputs } from './outputs.ts';
import { Progress } from './progress.ts';
import { readRuns } from './read-runs.ts';
import { EXIT } from './exit.ts';
import { Results, type ResultOptions } from './results.ts';
import { shelved } from './run-shelf.ts';
import { say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

export interface JudgingOptions extends ResultOptions, AddressOptions {
  concurrency: number;
}

/** `score --judge`. All input is read first, so that its faults are told before anything is paid for. */
export async function scoreJudged(
  workspace: Workspace,
  files: string[],
  name: string,
  options: JudgingOptions,
): Promise<number> {
  const { engine } = workspace;
  const { lang } = workspace.options;
  const throttle = createThrottle();
  const connections = connectionsOf({ ...options, agent: name }, throttle);
  // A missing key is told before a long file is read.
  toEndpoint(connections('judge', name));
  const runs: (() => Run)[] = [];
  for await (const batch of readRuns(workspace, files, true)) for (const run of batch) runs.push(shelved(run));
  if (runs.length === 0) return EXIT.badInput;
  await claimOutputs(workspace, options);
  const results = new Results(workspace, options);
  results.out?.takeOver([], []);
  const progress = new Progress(lang, runs.length);

  const { winddown, signal } = interruption(lang, results.diskFailed);
  winddown.addEventListener('abort', throttle.close);
  const isStopped = (): boolean => throttle.closed.aborted;
  const around: Around = async (_, move) => {
    try {
      return await move();
    } catch (error) {
      if (isHopeless(error) && !isStopped()) {
        throttle.close();
        say(cliMessages[lang].hopeless(problemText(toProblem(error), lang)));
      }
      throw error;
    }
  };
  const judged = judgingBy(engine, name, connections, signal, { around, watch: progress.watch });
  await inParallel(runs, options.concurrency, async (takeBack, index) => {
    const run = takeBack();
    // Once the job is stopped the rest come back unjudged, so `--out` still holds every run.
    const after = isStopped() ? ((await putToJudge(engine, run, { kind: 'model', name })) ?? run) : await judged(run);
    progress.tokens += tokensIn(after) - tokensIn(run);
    await results.add(await scoreWithWarning(engine, isStopped() ? askJudgeAgain(after) : after), index);
    progress.done += 1;
  }).finally(() => progress.end());
  const code = results.finish(runs.length);
  if (isStopped() && options.out !== undefined) say(cliMessages[lang].howToJudgeOn(options.out));
  return code;
}
