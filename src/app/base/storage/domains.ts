import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId, domainKey } from '../../../core/domain/ref.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { newId } from '../../../core/run/events.ts';
import { isBuiltIn, pinDomain } from '../../../domains/names.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';
import { freeName } from './free-name.ts';
import type { PageStorage } from './storage.ts';
import type { StoredDomain } from './tables.ts';

/** The user's own domain that now goes by this name. */
export async function ownDomainNamed(storage: PageStorage, name: string): Promise<StoredDomain | undefined> {
  if (isBuiltIn(domainId(name))) return undefined;
  return [...(await storage.list('domains')).values()].find(({ source }) => source.id === name);
}

/** A built-in domain, or the newest version of the user's own of that name. */
export async function resolveDomain(storage: PageStorage, name: string): Promise<DomainRef> {
  return (await ownDomainNamed(storage, name))?.source ?? pinDomain(name);
}

/** Saves over a stored domain. It gives false, and saves nothing, if that is no longer at the given revision. */
export function saveDomain(storage: PageStorage, { id, source, files, revision }: StoredDomain): Promise<boolean> {
  return storage.transact(['domains'], async ({ get, put }) => {
    const stored = await get('domains', id);
    if (stored && stored.revision !== revision) return false;
    put('domains', id, { id, source, files: { ...files, database: undefined }, revision: revision + 1 });
    return true;
  });
}

/** Keeps a domain, under a free name if its own is taken. One with the same content is not kept twice. */
export async function addDomain(storage: PageStorage, given: DomainSource): Promise<StoredDomain> {
  const { filesOf } = await import('../../../formats/domain-files.ts');
  return storage.transact(['domains'], async ({ all, put }) => {
    const own = await all('domains');
    const same = own.find(({ source }) => domainKey(source) === domainKey(given));
    if (same) return same;
    const isTaken = (name: string): boolean => isBuiltIn(name) || own.some(({ source }) => source.id === name);
    const source = { ...given, id: freeName(given.id, isTaken) };
    const files: DomainFiles = { ...filesOf(source), database: undefined };
    const stored = { id: newId(), source, files, revision: 1 };
    put('domains', stored.id, stored);
    return stored;
  });
}
