import type { Engine } from '../core/engine/engine.ts';
import { REASONING_EFFORTS, type RunSettings } from '../core/run/events.ts';
import { JUDGES_SCORERS } from '../core/run/judging.ts';
import { domainNameOf, type Scenario } from '../core/scenario/scenario.ts';
import { importFile, type ImportContext } from '../formats/import.ts';
import { castingProblem, castPlayers } from '../players/cast.ts';
import { APIS } from '../players/model/presets.ts';
import { DEFAULT_HELPER_MODEL } from '../players/model/suggestions.ts';
import { settingsFrom } from '../players/settings.ts';
import { planRuns } from '../suites/plan.ts';
import { playSuite } from '../suites/play.ts';
import { connectionsByName } from './connections.ts';
import { failure, inWords } from './failure.ts';
import { importPath } from './import-path.ts';
import { givenDomain } from './given-domain.ts';
import { pageFor } from './link.ts';
import { ownAgent } from './own-agent/own-agent.ts';
import { withOwnScores } from './own-scores.ts';
import type { BuiltInScorer, TaskScorer } from './scorers.ts';
import { engineFor } from './task-engine.ts';
import { taskRun } from './task-run.ts';
import { domainsWithTools } from './task-tools.ts';
import { DEFAULT_CONCURRENCY, type Plan, type Task, type TaskOptions, type TaskRun } from './task.ts';

async function loadDataset({ dataset, name, domain }: Task, engine: Engine): Promise<Scenario[]> {
  const context: ImportContext = {
    resolveDomain: (own) => domain ?? own,
    describe: (ref) => engine.describe(ref),
    knownScenarios: () => [],
  };
  const file = 'path' in dataset ? dataset.path : name;
  const { scenarios, problems } = await ('path' in dataset
    ? importPath(file, context)
    : importFile(file, dataset.map((entry) => JSON.stringify(entry)).join('\n'), context));
  if (problems.length > 0 || scenarios.length === 0)
    throw failure(problems.length > 0 ? problems : [{ code: 'file_empty', file }]);
  return scenarios;
}

function settingsOf(
  task: Task,
  plan: Plan,
  judging: BuiltInScorer[],
  { agent, model, judge: named }: TaskOptions,
): Omit<RunSettings, 'lang'> {
  if (agent === undefined && model === undefined) throw failure([{ code: 'missing_key', name: 'model' }]);
  const helper = judging.length > 0 && (model || plan.userModel) ? DEFAULT_HELPER_MODEL : undefined;
  const judge = named ?? judging.find((scorer) => scorer.model)?.model ?? helper;
  return settingsFrom({
    agent: agent ?? { model: model! },
    customer: plan.customer ?? (plan.userModel ? { model: plan.userModel } : undefined),
    judge: judge || undefined,
    prompt: plan.prompt,
    persona: plan.persona,
    maxTurns: plan.maxTurns,
    temperature: task.config?.temperature,
    reasoningEffort: task.config?.reasoningEffort,
    contextWindow: task.config?.contextWindow,
  });
}

function checkChoice(field: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw failure([{ code: 'bad_value', name: value, detail: choices.join(', '), field: [field] }]);
}

function chosenScorers(scorers: TaskScorer[]): string[] {
  return [...new Set(scorers.flatMap((scorer) => ('builtIn' in scorer ? [scorer.builtIn] : [])))];
}

/** Plays every scenario of a task, and gives the runs in the data set's order. Bad input throws before any is played. */
export function runTask(given: Task, options: TaskOptions = {}): Promise<TaskRun[]> {
  return inWords(async () => {
    const task = { ...given, domain: givenDomain(given.domain) };
    const plan = task.solver?.({}) ?? {};
    const scorers = task.scorer && [task.scorer].flat();
    const builtIn = (name: string): BuiltInScorer | undefined =>
      scorers?.find((scorer): scorer is BuiltInScorer => 'builtIn' in scorer && scorer.builtIn === name);
    const settings = {
      ...settingsOf(
        task,
        plan,
        JUDGES_SCORERS.flatMap((name) => builtIn(name) ?? []),
        options,
      ),
      scorers: scorers && chosenScorers(scorers),
    };
    const functions = scorers?.filter((scorer) => typeof scorer === 'function') ?? [];
    const { trials = 1, concurrency = DEFAULT_CONCURRENCY } = { ...task.config, ...options };
    for (const [name, value] of Object.entries({ trials, concurrency })) {
      if (!Number.isInteger(value) || value < 1)
        throw failure([{ code: 'bad_value', name: String(value), detail: '≥ 1', field: [name] }]);
    }
    for (const [name, value] of Object.entries({
      agentTimeout: options.agentTimeout,
      idleTimeout: options.idleTimeout,
    })) {
      if (value !== undefined && !(value > 0))
        throw failure([{ code: 'bad_value', name: String(value), detail: '> 0', field: [name] }]);
    }
    checkChoice('api', options.api, APIS);
    checkChoice('reasoningEffort', settings.reasoningEffort, REASONING_EFFORTS);
    const page = pageFor();
    const engine = engineFor(plan.tools, options.tauData);
    try {
      const targetTurns = builtIn('turn_efficiency')?.targetTurns;
      const scenarios = (await loadDataset(task, engine)).map((scenario) =>
        targetTurns ? { targetTurns, ...scenario } : scenario,
      );
      const domainOf = domainsWithTools(plan.tools);
      const label = settings.agent.name ?? task.name;
      const runs = planRuns(scenarios, [{ label, settings }], trials, (scenario) =>
        domainOf(task.domain ?? domainNameOf(scenario)),
      );
      const [miscast] = runs.flatMap((run) => castingProblem(run) ?? []);
      if (miscast) throw failure([miscast]);
      const connections = connectionsByName(options);
      const { agent, agentTimeout } = options;
      const played: TaskRun[] = [];
      await playSuite(engine, runs, {
        concurrency,
        signal: options.signal,
        playersFor: async (run) => ({
          ...(await castPlayers(run, await engine.describe(run.domain), connections)),
          ...(typeof agent === 'function' && ownAgent(agent, run.id, agentTimeout)),
          ...(plan.customer && { customer: plan.customer }),
        }),
        onDone: async (scored, index) =>
          (played[index] = await taskRun(engine, await withOwnScores(engine, scored, functions), page)),
      });
      options.signal?.throwIfAborted();
      return played;
    } finally {
      engine.dispose();
    }
  });
}
