import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId, domainKey } from '../../../core/domain/ref.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { newId } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { isBuiltIn, pinDomain } from '../../../domains/names.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';
import { list, read, transact, write } from './database.ts';
import type { StoredScenario } from './tables.ts';

/** `name`, or else `name-2`, `name-3` and so on. */
export function freeName(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}

/** A built-in domain, or the newest version of the user's own of that name. */
export async function resolveDomain(name: string): Promise<DomainRef> {
  return (isBuiltIn(domainId(name)) ? undefined : (await read('domains', name))?.source) ?? pinDomain(name);
}

export async function freeDomainId(id: string): Promise<string> {
  const own = await list('domains');
  return freeName(id, (candidate) => isBuiltIn(candidate) || own.has(candidate));
}

/** Gives false, and saves nothing, if the stored domain of that id is not at the revision that the edit began from. */
export function saveDomain(source: DomainSource, files: DomainFiles, revision = 0): Promise<boolean> {
  return transact(['domains'], async ({ get, put }) => {
    const stored = await get('domains', source.id);
    if (stored && stored.revision !== revision) return false;
    put('domains', source.id, { source, files: { ...files, database: undefined }, revision: revision + 1 });
    return true;
  });
}

/** Keeps a domain that came from elsewhere, and gives the id that it has here: another, if its own was taken. */
export async function addDomain(source: DomainSource): Promise<string> {
  const same = await read('domains', source.id);
  if (same && domainKey(same.source) === domainKey(source)) return source.id;
  const renamed = { ...source, id: await freeDomainId(source.id) };
  const { filesOf } = await import('../../../formats/domain-files.ts');
  await saveDomain(renamed, filesOf(renamed));
  return renamed.id;
}

/** Keys sort in the order in which they were made. */
export const newScenarioKey = (position = 0): string =>
  `${Date.now().toString(36)}-${String(position).padStart(7, '0')}-${newId()}`;

export async function setNames(): Promise<Set<string>> {
  return new Set([...(await list('scenarios')).values()].map(({ set }) => set));
}

/** Keeps scenarios as a new set, with the domains that they came with. Nothing stored is touched. */
export async function addSet(
  name: string,
  scenarios: Scenario[],
  domains: DomainSource[] = [],
): Promise<StoredScenario[]> {
  const ids = new Map<string | undefined, string>();
  for (const domain of domains) ids.set(domain.id, await addDomain(domain));
  const taken = await setNames();
  const set = freeName(name, (candidate) => taken.has(candidate));
  const stored = scenarios.map((scenario, position) => ({
    key: newScenarioKey(position),
    set,
    scenario: ids.has(scenario.domain) ? { ...scenario, domain: ids.get(scenario.domain) } : scenario,
    revision: 1,
  }));
  for (let at = 0; at < stored.length; at += 250)
    await write(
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
  set: string,
  given: Scenario,
  domain: DomainRef,
  old: Pick<StoredScenario, 'key'> & { revision?: number } = { key: newScenarioKey() },
): Promise<StoredScenario> {
  const isNew = typeof domain !== 'string' && !(await read('domains', domain.id));
  const scenario = isNew ? { ...given, domain: await addDomain(domain) } : given;
  const others = [...(await list('scenarios')).values()].filter((entry) => entry.set === set);
  return transact(['scenarios'], async ({ get, put }) => {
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
