import type { ReasoningEffort, RunSettings } from '../core/run/events.ts';
import { readText } from '../library/files.ts';
import { cliMessages } from '../messages/cli.ts';
import { castingProblem, ROLES } from '../players/cast.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { createThrottle } from '../players/model/throttle.ts';
import { choiceNamed, settingsFrom } from '../players/settings.ts';
import { planRuns } from '../suites/plan.ts';
import { connectionsOf, type AddressOptions } from './connections.ts';
import { playJob, type JobOptions } from './job.ts';
import { say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

export interface RunOptions extends JobOptions, AddressOptions {
  agent: string;
  customer?: string;
  judge?: string;
  prompt?: string;
  label?: string;
  trials: number;
  maxTurns?: number;
  temperature?: number;
  reasoningEffort?: ReasoningEffort;
  contextWindow?: number;
  tag?: string[];
  persona?: string[];
  id?: string[];
  shard?: { index: number; count: number };
}

const MISCAST_SHOWN = 5;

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
  const { shard = { index: 1, count: 1 }, trials } = options;
  const { scenario } = workspace.options;
  const settings = settingsOf(options);
  if (options.agentBaseUrl !== undefined && settings.agent.kind !== 'model') workspace.misused('baseUrlNeedsModel');
  if (options.prompt !== undefined) workspace.inputs.push(options.prompt);
  if (options.resume && options.out === undefined) workspace.misused('resumeNeedsOut');
  const throttle = createThrottle();
  const connections = connectionsOf(options, throttle);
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
  const distinct = [...new Map(miscast.map((problem) => [JSON.stringify(problem), problem])).values()];
  workspace.complain(distinct.slice(0, MISCAST_SHOWN));
  if (distinct.length > MISCAST_SHOWN) say(cliMessages[workspace.options.lang].more(distinct.length - MISCAST_SHOWN));
  const runs = planned.filter((each) => !castingProblem(each));
  if (runs.length === 0 && miscast.length > 0) workspace.refuse();

  return playJob(workspace, runs, options, { connections, throttle });
}
