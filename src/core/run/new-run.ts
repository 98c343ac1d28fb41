import type { DomainRef } from '../domain/domain.ts';
import { domainNameOf, type Scenario } from '../scenario/scenario.ts';
import { newId, type Run, type RunSettings } from './events.ts';

/** A run with no events. Roles that the settings leave open go to a person. */
export function newRun(scenario: Scenario, settings: Partial<RunSettings> = {}, domain?: DomainRef): Run {
  return {
    id: newId(),
    domain: domain ?? domainNameOf(scenario),
    scenario,
    settings: { customer: { kind: 'person' }, agent: { kind: 'person' }, lang: scenario.lang ?? 'en', ...settings },
    events: [],
  };
}
