import type { Scenario } from './scenario.ts';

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
