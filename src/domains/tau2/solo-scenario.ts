import type { DomainRef } from '../../core/domain/domain.ts';
import { domainId } from '../../core/domain/ref.ts';
import { isObject } from '../../core/json.ts';
import { domainNameOf, type Scenario } from '../../core/scenario/scenario.ts';

export const SOLO_DOMAIN = 'tau2-telecom-solo';

/** A telecom task with no customer: its ticket is the one message. Nothing for a scenario that has no ticket. */
export function asSolo({ scenario, customerTools, metadata, ...task }: Scenario): Scenario | undefined {
  const { ticket, ...notes } = isObject(metadata) ? metadata : {};
  if (typeof ticket !== 'string' || domainId(domainNameOf(task)) !== 'tau2-telecom') return undefined;
  return { ...task, domain: SOLO_DOMAIN, script: [ticket], metadata: notes };
}

/** The scenario as this domain plays it. */
export function soloIfOn(domain: DomainRef, scenario: Scenario): Scenario {
  return (domainId(domain) === SOLO_DOMAIN && asSolo(scenario)) || scenario;
}
