import type { DomainRef } from '../core/domain/domain.ts';
import { configOf } from '../core/report/row.ts';
import { currentSettings, type Run, type RunSettings, type SuitePlan } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { editKey, type Scenario } from '../core/scenario/scenario.ts';
import { pinDomain } from '../domains/names.ts';

export interface SuiteConfig {
  /** Its name in the report. */
  label: string;
  settings: Omit<RunSettings, 'lang'>;
}

/** One empty run for each scenario, configuration and trial, in that order. */
export function planRuns(
  scenarios: readonly Scenario[],
  configs: readonly SuiteConfig[],
  trials: number,
  domainOf: (scenario: Scenario) => DomainRef,
): Run[] {
  return scenarios.flatMap((scenario) =>
    configs.flatMap(({ label, settings }) =>
      Array.from({ length: trials }, (_, trial) => ({
        ...newRun(scenario, settings, pinDomain(domainOf(scenario))),
        config: label,
        trial,
      })),
    ),
  );
}

type Planned = Pick<Run, 'config' | 'settings' | 'events' | 'suite'>;

/** The plan that runs from a file bring, if all bring the same. Otherwise it is one of this name, with no limits. */
export function planOfRuns(name: string, runs: readonly Planned[]): SuitePlan {
  const plans = new Set(runs.map(({ suite }) => JSON.stringify(suite)));
  const plan = (plans.size === 1 && runs[0]!.suite) || { name, total: 0, configs: [] };
  const present = new Set(runs.map(configOf));
  const configs = [...new Set([...plan.configs.filter((config) => present.has(config)), ...present])];
  return { ...plan, total: Math.max(plan.total, runs.length), configs };
}

/** The model of each of a plan's agents, where they compare several. One that they all share is not any agent's own. */
export function modelsThatDiffer({ configs }: SuitePlan, runs: readonly Planned[]): (string | undefined)[] {
  const agents = new Map(runs.map((run) => [configOf(run), currentSettings(run).agent]));
  const models = configs.map((config) => (agents.get(config)?.kind === 'model' ? agents.get(config)!.name : undefined));
  return new Set(models.filter(Boolean)).size > 1 ? models : models.map(() => undefined);
}

/** The distinct scenarios that some runs bring with them, such as the tasks of a result file. */
export function scenariosOfRuns(runs: readonly Run[]): Scenario[] {
  const usable = runs.filter(
    ({ events }) => !events.some((event) => event.type === 'end' && event.problem?.code === 'crashed_upstream'),
  );
  return [...new Map(usable.map(({ scenario }) => [editKey(scenario), scenario])).values()];
}
