import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId } from '../../../core/domain/ref.ts';
import { domainName } from '../../../core/domain/versions.ts';
import { onDomain, type Scenario, domainNameOf, sameScenario } from '../../../core/scenario/scenario.ts';
import { pinDomain } from '../../../domains/names.ts';
import { ownDomainNamed, ownDomains, sameDomain } from './domains.ts';
import type { PageStorage } from './storage.ts';
import type { RunRecord, Sources } from './tables.ts';

/** What a new run is made from. */
export interface Stage {
  scenario: Scenario;
  domain: DomainRef;
  sources?: Sources;
}

/** A scenario on the domain that it names here. `scenarioId` is its id if it is the user's own, as it is saved. */
export async function stageOf(storage: PageStorage, scenario: Scenario, scenarioId?: string): Promise<Stage> {
  const name = domainNameOf(scenario);
  const own = await ownDomainNamed(storage, name);
  return { scenario, domain: own?.source ?? pinDomain(name), sources: { scenario: scenarioId, domain: own?.id } };
}

/** A run's scenario and domain as they are now saved, if either has been edited since the run was made. */
export async function editedStage(storage: PageStorage, { run, sources = {} }: RunRecord): Promise<Stage | undefined> {
  const saved = sources.scenario ? await storage.read('scenarios', sources.scenario) : undefined;
  const stage = saved && (await stageOf(storage, saved.scenario, sources.scenario).catch(() => undefined));
  const own = !stage && sources.domain ? (await ownDomains(storage)).get(sources.domain) : undefined;
  const latest = stage ?? (own && { scenario: onDomain(run.scenario, own.source.id), domain: own.source, sources });
  if (!latest) return undefined;
  const isOnIt =
    typeof latest.domain === 'string'
      ? domainName(latest.domain) === domainName(run.domain)
      : latest.domain.id === domainId(run.domain) && sameDomain(latest.domain, run.domain);
  return isOnIt && sameScenario(latest.scenario, run.scenario) ? undefined : latest;
}

/** Notes that runs are of a scenario that has now been saved, so that each can tell whether it is on that version. */
export function setSources(storage: PageStorage, runIds: readonly string[], sources: Sources): Promise<void> {
  return storage.transact(['runs'], async ({ get, put }) => {
    for (const id of runIds) {
      const stored = await get('runs', id);
      if (stored) put('runs', id, { ...stored, sources });
    }
  });
}
