import { toProblem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { askJudgeAgain } from '../core/run/judging.ts';
import { newRun } from '../core/run/new-run.ts';
import { judgingBy } from '../library/judging.ts';
import { cliMessages } from '../messages/cli.ts';
import { problemText } from '../messages/problems.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { createThrottle } from '../players/model/throttle.ts';
import { putToJudge } from '../suites/judge.ts';
import { isHopeless, type Around } from '../suites/pause.ts';
import { inParallel, scoreWithWarning, tokensIn } from '../suites/play.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { interruption } from './interruption.ts';
import { linker } from './links.ts';
import { checkOutputs } from './outputs.ts';
import { Progress } from './progress.ts';
import { EXIT } from './exit.ts';
import { noteReach, Results, type ResultOptions } from './results.ts';
import { print, say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

interface ScoreOptions extends ResultOptions, AddressOptions {
  judge?: string;
  concurrency: number;
}

export async function score(workspace: Workspace, files: string[], options: ScoreOptions): Promise<number> {
  const { engine } = workspace;
  const { lang } = workspace.options;
  const { judge } = options;
  const throttle = createThrottle();
  const connections = connectionsOf({ ...options, agent: judge }, throttle);
  // A missing key is told before a long file is read.
  if (judge !== undefined) toEndpoint(connections('judge', judge));
  const runs = await workspace.readRuns(files);
  if (runs.length === 0) return EXIT.badInput;
  checkOutputs(workspace, options);
  const results = new Results(workspace, options);
  results.out?.takeOver([], []);
  const progress = new Progress(lang, runs.length);

  const judging = (name: string): ((run: Run) => Promise<Run>) => {
    const { winddown, signal } = interruption(lang, results.diskFailed);
    winddown.addEventListener('abort', throttle.close);
    const around: Around = async (_, move) => {
      try {
        return await move();
      } catch (error) {
        if (isHopeless(error) && !throttle.closed.aborted) {
          throttle.close();
          say(cliMessages[lang].hopeless(problemText(toProblem(error), lang)));
        }
        throw error;
      }
    };
    const judged = judgingBy(engine, name, connections, signal, { around, watch: progress.watch });
    // Once the job is stopped the rest come back unjudged, so `--out` still holds every run.
    return async (run) => {
      const isStopped = (): boolean => throttle.closed.aborted;
      const after = isStopped() ? ((await putToJudge(engine, run, { kind: 'model', name })) ?? run) : await judged(run);
      progress.tokens += tokensIn(after) - tokensIn(run);
      return isStopped() ? askJudgeAgain(after) : after;
    };
  };
  const judged = judge === undefined ? undefined : judging(judge);
  await inParallel(runs, judged ? options.concurrency : engine.lanes, async (run, index) => {
    await results.add(await scoreWithWarning(engine, judged ? await judged(run) : run), index);
    progress.done += 1;
  }).finally(() => progress.end());
  const code = results.finish(runs.length);
  if (throttle.closed.aborted && options.out !== undefined) say(cliMessages[lang].howToJudgeOn(options.out));
  return code;
}

export async function link(workspace: Workspace, files: string[], { base }: { base: string }): Promise<number> {
  const linkTo = linker(workspace.engine, base);
  for (const run of await workspace.readRuns(files)) {
    try {
      const url = await linkTo(run);
      const line = workspace.options.json
        ? JSON.stringify({ id: run.scenario.id, trial: run.trial ?? 0, link: url })
        : url;
      print(`${line}\n`);
    } catch (error) {
      workspace.complain({ ...toProblem(error), file: run.scenario.id });
    }
  }
  noteReach(workspace, base);
  return EXIT.ok;
}

export async function snapshot(workspace: Workspace): Promise<number> {
  const [state] = await workspace.engine.read(newRun({ id: 'snapshot' }, {}, workspace.domainOf({})), 0, ['']);
  print(`${JSON.stringify(state)}\n`);
  return EXIT.ok;
}
