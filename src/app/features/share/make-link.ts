import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainName } from '../../../core/domain/versions.ts';
import { type Scenario, onDomain } from '../../../core/scenario/scenario.ts';
import type { LinkFocus } from '../../../formats/link-address.ts';
import { withLinks } from '../../base/background/with-links.ts';
import { pageAddress } from '../../base/routes/route.ts';
import type { Stage } from '../../base/storage/sources.ts';
import type { Shown } from '../../session/state.ts';

/** Past this many events or scenarios, packing them is work enough for a worker. */
const BULKY = 500;

const isOwn = (domain: DomainRef): boolean => typeof domain !== 'string';

export function linkToScenarios(scenarios: Scenario[], domains: DomainRef[]): Promise<string> {
  const bulky = scenarios.length > BULKY || domains.some(isOwn);
  return withLinks(bulky, (links) => links.scenarioLink(pageAddress, scenarios, domains));
}

export function linkToStage({ scenario, domain }: Stage): Promise<string> {
  return linkToScenarios([onDomain(scenario, domainName(domain))], [domain]);
}

export function linkToRun({ view, final, ...replayed }: Shown, focus: LinkFocus): Promise<string> {
  const { domain, events } = replayed.run;
  const bulky = events.length > BULKY || isOwn(domain);
  return withLinks(bulky, (links) => links.runLink(pageAddress, replayed, final.hash, focus));
}
