import type { DomainRef } from '../domain/domain.ts';
import { jsonEqual } from '../json.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../scenario/scenario.ts';
import { newId, type Run, type RunSettings } from './events.ts';

/** A run with no events. Roles that the settings leave open go to a person. */
export function newRun(scenario: Scenario, settings: Partial<RunSettings> = {}, domain?: DomainRef): Run {
  return {
    id: newId(),
    domain: domain ?? scenario.domain ?? DEFAULT_DOMAIN,
    scenario,
    settings: { customer: { kind: 'person' }, agent: { kind: 'person' }, lang: scenario.lang ?? 'en', ...settings },
    events: [],
  };
}

/** The run under a scenario's edited checks. With another setup or domain there is none: the agent never saw that database. */
export function withScenario(run: Run, scenario: Scenario): Run | undefined {
  const old = run.scenario;
  const sameDomain = (old.domain ?? DEFAULT_DOMAIN) === (scenario.domain ?? DEFAULT_DOMAIN);
  if (!sameDomain || !jsonEqual(old.setup ?? {}, scenario.setup ?? {})) return undefined;
  const sameHash = jsonEqual(old.hashIgnore ?? [], scenario.hashIgnore ?? []);
  return { ...run, scenario, claimedHash: sameHash ? run.claimedHash : undefined };
}
