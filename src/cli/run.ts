import type { ReasoningEffort, RunSettings } from '../core/run/events.ts';
import { readText } from '../library/files.ts';
import { cliMessages } from '../messages/cli.ts';
import { castingProblem, castPlayers, ROLES } from '../players/cast.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { choiceNamed, settingsFrom } from '../players/settings.ts';
import { planRuns } from '../suites/plan.ts';
import { playSuite } from '../suites/play.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { serveAgent, type AgentUrlOptions } from './http-agent/serve-agent.ts';
import { interruption } from './interruption.ts';
import { Results, type ResultOptions } from './results.ts';
import type { Workspace } from './workspace.ts';

export interface RunOptions extends ResultOptions, AddressOptions, AgentUrlOptions {
  agent: string;
  customer?: string;
  judge?: string;
  prompt?: string;
  label?: string;
  trials: number;
  concurrency: number;
  maxTurns?: number;
  temperature?: number;
  reasoningEffort?: ReasoningEffort;
  contextWindow?: number;
  tokenBudget?: number;
  tag?: string[];
  persona?: string[];
  id?: string[];
  shard?: { index: number; count: number };
}

/** Its name in runs, which never hold an address. */
const HTTP_AGENT = 'HTTP';

function settingsOf(options: RunOptions): Omit<RunSettings, 'lang'> {
  const { agent, customer, judge, maxTurns, temperature, reasoningEffort, contextWindow } = options;
  const prompt = options.prompt === undefined ? undefined : readText(options.prompt);
  const settings = settingsFrom({
    agent: choiceNamed(agent),
    customer,
    judge,
    prompt,
    maxTurns,
    temperature,
    reasoningEffort,
    contextWindow,
  });
  return options.agentUrl ? { ...settings, agent: { kind: 'function', name: HTTP_AGENT } } : settings;
}

export async function run(workspace: Workspace, file: string | undefined, options: RunOptions): Promise<number> {
  const { engine } = workspace;
  const { shard = { index: 1, count: 1 }, trials, concurrency, tokenBudget } = options;
  const { lang, scenario } = workspace.options;
  const settings = settingsOf(options);
  if (options.agentBaseUrl !== undefined && settings.agent.kind !== 'model') workspace.misused('baseUrlNeedsModel');
  if (options.prompt !== undefined) workspace.inputs.push(options.prompt);
  const connections = connectionsOf(options);
  // A missing key is a mistake in the command, and would otherwise be reported once for each run.
  for (const role of ROLES) if (settings[role]?.kind === 'model') toEndpoint(connections(role, settings[role].name!));

  const chosen = await workspace.readScenarios(file, {
    tags: options.tag,
    personas: options.persona,
    ids: scenario === undefined ? options.id : [scenario, ...(options.id ?? [])],
  });
  const usable = await workspace.withUsableDomain(chosen, (scenario) => workspace.domainOf(scenario));
  if (usable.length === 0) workspace.refuse(workspace.hadBadInput ? [] : { code: 'no_scenarios', file });
  const share = usable.filter((_, index) => index % shard.count === shard.index - 1);
  const label =
    options.label ?? [options.agentUrl ? HTTP_AGENT : options.agent, options.prompt].filter(Boolean).join(' + ');
  const planned = planRuns(share, [{ label, settings }], trials, (scenario) => workspace.domainOf(scenario));
  const miscast = planned.flatMap((each) => castingProblem(each) ?? []);
  workspace.complain([...new Map(miscast.map((problem) => [JSON.stringify(problem), problem])).values()]);
  const runs = planned.filter((each) => !castingProblem(each));
  if (runs.length === 0 && miscast.length > 0) workspace.refuse();

  const results = new Results(workspace, options);
  const served = await serveAgent(workspace, options);
  const signal = interruption();
  let [done, errored] = [0, 0];
  await playSuite(engine, runs, {
    concurrency,
    tokenBudget,
    signal,
    playersFor: async (each) => ({
      ...(await castPlayers(each, await engine.describe(each.domain), connections)),
      ...served?.playersFor(each),
    }),
    onDone: async (scored, index) => {
      await results.add(scored, index);
      done += 1;
      errored += Number(scored.result.end === 'ERROR');
      if (process.stderr.isTTY) process.stderr.write(`${done}/${runs.length}\r`);
    },
  }).finally(() => served?.close());
  const { budget, interrupted, misuses } = cliMessages[lang];
  if (options.agentBaseUrl !== undefined && errored === runs.length) process.stderr.write(`${misuses.mayBeAgent}\n`);
  if (done < runs.length) process.stderr.write(`${(signal.aborted ? interrupted : budget)(runs.length - done)}\n`);
  return results.finish(runs.length);
}
