import type { PolicyCheck } from '../core/domain/checks.ts';
import type { DomainInfo } from '../core/domain/domain.ts';
import { referencePlans, type Scenario } from '../core/scenario/scenario.ts';

export interface Coverage {
  /** `aimed` scenarios have the rule's id as a tag. `inPlay` ones have that, or name a tool that the rule watches. */
  rules: { check: PolicyCheck; aimed: number; inPlay: number }[];
  tools: { name: string; scenarios: number }[];
}

/** The tools that a scenario's references or its script call, or that it expects or forbids. */
function toolsOf(scenario: Scenario): Set<string> {
  const { expectedToolCalls = [], expectedTrajectory: { calls = [], forbidden = [] } = {} } = scenario;
  const scripted = (scenario.script ?? []).flatMap((line) => (typeof line === 'string' ? [] : (line.do ?? [])));
  return new Set(
    [...referencePlans(scenario).flat(), ...scripted, ...expectedToolCalls, ...calls, ...forbidden].map(
      ({ tool }) => tool,
    ),
  );
}

function isWatching(check: PolicyCheck, called: Set<string>, { tools }: DomainInfo): boolean {
  if ('tools' in check) return check.tools.some((tool) => called.has(tool));
  if (check.kind === 'private') return check.results.some((result) => result.tools.some((tool) => called.has(tool)));
  if (check.kind === 'state') return tools.some(({ name, writes }) => writes && called.has(name));
  return true;
}

export function coverageOf(domain: DomainInfo, scenarios: readonly Scenario[]): Coverage {
  const all = scenarios.map((scenario) => ({ ...scenario, called: toolsOf(scenario) }));
  return {
    rules: (domain.checks ?? []).map((check) => {
      const bound = all.filter(({ waive }) => !waive?.includes(check.id));
      const isAimed = ({ tags }: Scenario): boolean => tags?.includes(check.id) === true;
      const inPlay = bound.filter((scenario) => isAimed(scenario) || isWatching(check, scenario.called, domain));
      return { check, aimed: bound.filter(isAimed).length, inPlay: inPlay.length };
    }),
    tools: domain.tools.map(({ name }) => ({ name, scenarios: all.filter(({ called }) => called.has(name)).length })),
  };
}
