import type { DomainRef } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { newId } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { addDomain, ownDomainNamed } from './domains.ts';
import { freeName } from './free-name.ts';
import { PageStorage } from './storage.ts';
import type { StoredScenario } from './tables.ts';

/** Keys sort in the order in which they were made. */
export const newScenarioKey = (position = 0): string =>
  `${Date.now().toString(36)}-${String(position).padStart(7, '0')}-${newId()}`;

export async function setNames(storage: PageStorage): Promise<Set<string>> {
  return new Set([...(await storage.list('scenarios')).values()].map(({ set }) => set));
}

/** Keeps scenarios as a new set, with the domains that they came with. Nothing stored is touched. */
export async function addSet(
  storage: PageStorage,
  name: string,
  scenarios: Scenario[],
  domains: DomainSource[] = [],
): Promise<StoredScenario[]> {
  const ids = new Map<string | undefined, string>();
  for (const domain of domains) ids.set(domain.id, (await addDomain(storage, domain)).source.id);
  const taken = await setNames(storage);
  const set = freeName(name, (candidate) => taken.has(candidate));
  const stored = scenarios.map((scenario, position) => ({
    key: newScenarioKey(position),
    set,
    scenario: ids.has(scenario.domain) ? { ...scenario, domain: ids.get(scenario.domain) } : scenario,
    revision: 1,
  }));
  for (let at = 0; at < stored.length; at += 250)
    await storage.write(
      'scenarios',
      stored.slice(at, at + 250).map((entry) => [entry.key, entry]),
    );
  return stored;
}

/**
 * Saves over `old`, unless another tab has changed that meanwhile: then both are kept. A domain that the scenario came
 * with is kept too.
 */
export async function saveScenario(
  storage: PageStorage,
  set: string,
  given: Scenario,
  domain: DomainRef,
  old: Pick<StoredScenario, 'key'> & { revision?: number } = { key: newScenarioKey() },
): Promise<StoredScenario> {
  const isNew = typeof domain !== 'string' && !(await ownDomainNamed(storage, domain.id));
  const scenario = isNew ? { ...given, domain: (await addDomain(storage, domain)).source.id } : given;
  const others = [...(await storage.list('scenarios')).values()].filter((entry) => entry.set === set);
  return storage.transact(['scenarios'], async ({ get, put }) => {
    const stored = await get('scenarios', old.key);
    const key = !stored || stored.revision === old.revision ? old.key : newScenarioKey();
    const id = freeName(scenario.id, (candidate) =>
      others.some((other) => other.key !== key && other.scenario.id === candidate),
    );
    const saved = { key, set, scenario: { ...scenario, id }, revision: (old.revision ?? 0) + 1 };
    put('scenarios', key, saved);
    return saved;
  });
}
