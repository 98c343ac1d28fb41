import type { DomainInfo, DomainRef } from '../../core/domain/domain.ts';
import { toProblem } from '../../core/problem.ts';
import { unknownNames } from '../../core/scenario/names.ts';
import { domainNameOf, type Scenario } from '../../core/scenario/scenario.ts';
import { scenarioSchema } from '../../core/scenario/schema.ts';
import { parseShape, type Field, type Parsed } from '../../core/shape.ts';

export interface DomainLookup {
  /** The domain that a scenario's `domain` stands for here: an override, a user's own, or the built-in one. */
  resolveDomain(name: string): DomainRef | Promise<DomainRef>;
  describe(domain: DomainRef): Promise<DomainInfo>;
}

export interface ScenarioOnDomain {
  scenario: Scenario;
  domain: DomainRef;
}

/** Finds a scenario's domain, and checks the scenario's names against it. */
export async function checkNames(
  scenario: Scenario,
  lookup: DomainLookup,
  at: Field = [],
): Promise<Parsed<ScenarioOnDomain>> {
  try {
    const domain = await lookup.resolveDomain(domainNameOf(scenario));
    const unknown = unknownNames(scenario, await lookup.describe(domain));
    if (unknown.length === 0) return { value: { scenario, domain } };
    return { problems: unknown.map((problem) => ({ ...problem, field: [...at, ...problem.field!] })) };
  } catch (error) {
    return { problems: [{ ...toProblem(error), field: [...at, 'domain'] }] };
  }
}

/** A scenario's shape, then its names against its domain. */
export async function readScenario(
  input: unknown,
  lookup: DomainLookup,
  at: Field = [],
): Promise<Parsed<ScenarioOnDomain>> {
  const { value, problems } = parseShape(scenarioSchema, input, at);
  return problems ? { problems } : checkNames(value, lookup, at);
}
