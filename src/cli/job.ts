import { reportRow } from '../core/report/row.ts';
import type { Run } from '../core/run/events.ts';
import { sum } from '../core/sum.ts';
import { cliMessages } from '../messages/cli.ts';
import { problemText } from '../messages/problems.ts';
import { castPlayers, type ConnectionFor } from '../players/cast.ts';
import type { Throttle } from '../players/model/throttle.ts';
import type { Pause } from '../suites/pause.ts';
import { endedInError, playSuite, scoreWithWarning, tokensIn, type Scored } from '../suites/play.ts';
import { serveAgent, type AgentUrlOptions } from './http-agent/serve-agent.ts';
import { interruption } from './interruption.ts';
import { claimOutputs } from './outputs.ts';
import { Progress } from './progress.ts';
import { Results, type ResultOptions } from './results.ts';
import { readEarlier, reopened, type Earlier } from './resume.ts';
import { say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

export interface JobOptions extends ResultOptions, AgentUrlOptions {
  concurrency: number;
  tokenBudget?: number;
  agentBaseUrl?: string;
}

/** A run that has yet to be played, with its place in the job. */
interface Open {
  run: Run;
  index: number;
  earlier?: Earlier;
}

/** Errored runs come last: should the job have stopped for one run's own trouble, the others get through first. */
function openRuns(planned: readonly Run[], saved: readonly Earlier[]): Open[] {
  const byIndex = new Map(saved.map((each) => [each.index, each]));
  const hasErrored = ({ earlier }: Open): number => Number(earlier?.result.end === 'ERROR');
  return planned
    .flatMap((fresh, index) => {
      const earlier = byIndex.get(index);
      const run = earlier ? reopened(earlier) : fresh;
      return run ? [{ run, index, earlier }] : [];
    })
    .sort((a, b) => hasErrored(a) - hasErrored(b));
}

/** Plays the planned runs, or what `--out` lacks of them, and keeps all that was paid for however it ends. */
export async function playJob(
  workspace: Workspace,
  planned: readonly Run[],
  options: JobOptions,
  { connections, throttle }: { connections: ConnectionFor; throttle: Throttle },
): Promise<number> {
  const { engine } = workspace;
  const { lang } = workspace.options;
  const m = cliMessages[lang];
  await claimOutputs(workspace, options);
  const saved = options.resume ? await readEarlier(workspace, options.out!, planned) : [];
  const open = openRuns(planned, saved);
  const results = new Results(workspace, options);
  const { winddown, signal } = interruption(lang, results.diskFailed);
  results.out?.takeOver(
    saved.filter(({ rescued }) => !rescued),
    saved.filter(({ rescued }) => rescued),
  );
  if (saved.length > 0) say(m.resuming(planned.length - open.length, open.length));
  const again = new Set(open.map(({ earlier }) => earlier));
  for (const each of saved) if (!again.has(each)) await results.show(each, each.index);

  const served = await serveAgent(workspace, options);
  const spent = sum(saved.map(({ run }) => tokensIn(run)));
  const progress = new Progress(lang, planned.length, planned.length - open.length, spent);
  const underWay = new Map<string, { since: number; tokens: number }>();
  const savedIds = new Set(saved.map(({ run }) => run.id));
  let pause: Pause | undefined;
  let errored = 0;

  const record = async (scored: Scored, at: number): Promise<void> => {
    const { index, earlier } = open[at]!;
    const before = (earlier && reportRow(earlier.run, earlier.result).modelMs) ?? 0;
    progress.done += 1;
    errored += Number(scored.result.end === 'ERROR');
    await results.add(scored, index, before + performance.now() - underWay.get(scored.run.id)!.since);
  };
  const keep = async (run: Run, at: number): Promise<void> => {
    const scored = await scoreWithWarning(engine, run);
    // One that lacks only its judge has its end already.
    if (pause && scored.result.end) return record(scored, at);
    if (pause) return record(await scoreWithWarning(engine, endedInError(run, pause.problem)), at);
    if (run !== open[at]!.run) results.out?.add({ ...scored, index: open[at]!.index });
  };

  try {
    await playSuite(
      engine,
      open.map(({ run }) => run),
      {
        concurrency: options.concurrency,
        tokenBudget: options.tokenBudget,
        spent,
        signal,
        winddown,
        throttle,
        watch: progress.watch,
        playersFor: async (run) => {
          underWay.set(run.id, { since: performance.now(), tokens: tokensIn(run) });
          return {
            ...(await castPlayers(run, await engine.describe(run.domain), connections)),
            ...served?.playersFor(run, savedIds.has(run.id)),
          };
        },
        onStep: (run) => {
          const counted = underWay.get(run.id)!;
          progress.tokens += tokensIn(run) - counted.tokens;
          counted.tokens = tokensIn(run);
        },
        onDone: record,
        onLeft: keep,
        onPause: (met) => {
          pause = met;
          say(m.hopeless(problemText(met.problem, lang)));
        },
      },
    );
  } finally {
    served?.close();
    progress.end();
  }

  const left = planned.length - progress.done;
  if (options.agentBaseUrl !== undefined && errored > 0 && errored === progress.done) say(m.misuses.mayBeAgent);
  if (left > 0) say((pause || winddown.aborted ? m.interrupted : m.budget)(left));
  const code = results.finish(planned.length);
  if (left > 0 || pause || results.diskFailed.aborted) say(options.out === undefined ? m.noOut : m.howToResume);
  return code;
}
