import type { DomainRef } from '../core/domain/domain.ts';
import type { Run, RunSettings } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { scenarioKey, type Scenario } from '../core/scenario/scenario.ts';
import { pinDomain } from '../domains/names.ts';

export interface SuiteConfig {
  /** Its name in the report. */
  label: string;
  settings: Omit<RunSettings, 'lang'>;
}

export interface ScenarioFilter {
  tags?: string[];
  personas?: string[];
  ids?: string[];
}

/** A scenario is kept if it has one of each list's entries. An empty list keeps all. */
export function filterScenarios(scenarios: readonly Scenario[], { tags, personas, ids }: ScenarioFilter): Scenario[] {
  const allows = (wanted: string[] | undefined, own: (string | undefined)[]): boolean =>
    !wanted?.length || wanted.some((entry) => own.includes(entry));
  return scenarios.filter(
    ({ id, tags: own = [], scenario }) =>
      allows(tags, own) && allows(personas, [scenario?.persona]) && allows(ids, [id]),
  );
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

/** The distinct scenarios that some runs bring with them, such as the tasks of a result file. */
export function scenariosOfRuns(runs: readonly Run[]): Scenario[] {
  const usable = runs.filter(
    ({ events }) => !events.some((event) => event.type === 'end' && event.problem?.code === 'crashed_upstream'),
  );
  return [...new Map(usable.map(({ scenario }) => [scenarioKey(scenario), scenario])).values()];
}
