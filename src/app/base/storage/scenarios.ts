import type { DomainSource } from '../../../core/domain/source.ts';
import { newId } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { addDomain } from './domains.ts';
import { freeName } from './free-name.ts';
import { PageStorage } from './storage.ts';
import type { StoredScenario } from './tables.ts';

/** Keys sort in the order in which they were made. */
export const newScenarioKey = (position = 0): string =>
  `${Date.now().toString(36)}-${String(position).padStart(7, '0')}-${newId()}`;

export async function setNames(storage: PageStorage): Promise<Set<string>> {
  return new Set([...(await storage.list('scenarios')).values()].map(({ set }) => set));
}

/** Keeps scenarios as a new set, with the domains that they came with or the texts that they were typed as. */
export async function addSet(
  storage: PageStorage,
  name: string,
  scenarios: Scenario[],
  domains: DomainSource[] = [],
  texts: (string | undefined)[] = [],
): Promise<StoredScenario[]> {
  const ids = new Map<string | undefined, string>();
  for (const domain of domains) ids.set(domain.id, (await addDomain(storage, domain)).source.id);
  const taken = await setNames(storage);
  const set = freeName(name, (candidate) => taken.has(candidate));
  const stored = scenarios.map((scenario, position) => ({
    key: newScenarioKey(position),
    set,
    scenario: ids.has(scenario.domain) ? { ...scenario, domain: ids.get(scenario.domain) } : scenario,
    text: texts[position],
    revision: 1,
  }));
  for (let at = 0; at < stored.length; at += 250)
    await storage.write(
      'scenarios',
      stored.slice(at, at + 250).map((entry) => [entry.key, entry]),
    );
  return stored;
}

export interface ScenarioEdit extends Omit<StoredScenario, 'revision'> {
  /** The stored revision that the edit began from. Without one it replaces whatever is stored. */
  revision?: number;
}

/**
 * Saves a scenario, under a free id if another in its set has its own. If another tab has saved it meanwhile, both are
 * kept.
 */
export async function saveScenario(storage: PageStorage, edit: ScenarioEdit): Promise<StoredScenario> {
  const { withValue } = await import('./with-value.ts');
  const { set, scenario, text, revision } = edit;
  return storage.transact(['scenarios'], async ({ all, put }) => {
    const own = await all('scenarios');
    const old = own.find(({ key }) => key === edit.key);
    const key = old && revision !== undefined && old.revision !== revision ? newScenarioKey() : edit.key;
    const taken = new Set(own.flatMap((other) => (other.set === set && other.key !== key ? other.scenario.id : [])));
    const id = freeName(scenario.id, (candidate) => taken.has(candidate));
    const saved = {
      key,
      set,
      scenario: { ...scenario, id },
      text: text && id !== scenario.id ? withValue(text, ['id'], id) : text,
      revision: (old?.revision ?? 0) + 1,
    };
    put('scenarios', key, saved);
    return saved;
  });
}
