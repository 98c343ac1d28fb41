import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId } from '../../../core/domain/ref.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { jsonEqual, type Json } from '../../../core/json.ts';
import { newId } from '../../../core/run/events.ts';
import { domainNameOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { isBuiltIn, pinDomain } from '../../../domains/names.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';
import { freeName } from './free-name.ts';
import { withFile, withFileApart } from './sqlite-files.ts';
import type { PageStorage, Transaction } from './storage.ts';
import type { StoredDomain, Tables } from './tables.ts';

/** Stored domains with their SQLite files. */
export async function wholeDomains(
  get: Transaction['get'],
  stored: Iterable<Tables['domains']>,
): Promise<StoredDomain[]> {
  const domains: StoredDomain[] = [];
  for (const domain of stored) {
    const source = await withFile(get, domain.source);
    if (source) domains.push({ ...domain, source });
  }
  return domains;
}

export async function putDomain(transaction: Transaction, domain: StoredDomain): Promise<void> {
  transaction.put('domains', domain.id, { ...domain, source: await withFileApart(transaction, domain.source) });
}

async function readDomains(storage: PageStorage): Promise<Map<string, StoredDomain>> {
  const domains = await wholeDomains(storage.read.bind(storage), (await storage.list('domains')).values());
  return new Map(domains.map((domain) => [domain.id, domain]));
}

const lastRead = new WeakMap<PageStorage, { changes?: number; domains: Promise<ReadonlyMap<string, StoredDomain>> }>();

/** The user's own domains by id. A seed may be megabytes, so they are read again only after a write. */
export function ownDomains(storage: PageStorage): Promise<ReadonlyMap<string, StoredDomain>> {
  const { changes } = storage.status.getState();
  const last = lastRead.get(storage);
  if (last && last.changes === changes.domains) return last.domains;
  const domains = readDomains(storage).finally(() => {
    // A read that failed looks like an empty list.
    if (storage.status.getState().trouble) lastRead.delete(storage);
  });
  lastRead.set(storage, { changes: changes.domains, domains });
  return domains;
}

/** The user's own domain that now goes by this name. */
export async function ownDomainNamed(storage: PageStorage, name: string): Promise<StoredDomain | undefined> {
  if (isBuiltIn(domainId(name))) return undefined;
  return [...(await ownDomains(storage)).values()].find(({ source }) => source.id === name);
}

/** A built-in domain, or the newest version of the user's own of that name. */
export async function resolveDomain(storage: PageStorage, name: string): Promise<DomainRef> {
  return (await ownDomainNamed(storage, name))?.source ?? pinDomain(name);
}

/** The domains that scenarios name, in the order of their first use, and the names that stand for none here. */
export async function domainsOf(
  storage: PageStorage,
  scenarios: readonly Scenario[],
): Promise<{ domains: DomainRef[]; missing: string[] }> {
  const names = [...new Set(scenarios.map(domainNameOf))];
  const found = await Promise.all(names.map((name) => resolveDomain(storage, name).catch(() => undefined)));
  return { domains: found.filter((domain) => domain !== undefined), missing: names.filter((_, at) => !found[at]) };
}

/** Whether two domains play alike, whatever each is called. */
export function sameDomain(a: DomainRef, b: DomainRef): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  const content = (source: object): Json =>
    Object.fromEntries(Object.entries(source).filter(([key, value]) => key !== 'id' && value !== undefined));
  return jsonEqual(content(a), content(b));
}

export function freeDomainName(
  name: string,
  own: readonly StoredDomain<{ id: string }>[],
  taken: readonly string[] = [],
): string {
  return freeName(
    name,
    (candidate) =>
      isBuiltIn(candidate) || taken.includes(candidate) || own.some(({ source }) => source.id === candidate),
  );
}

/** Keeps a domain, under a free name if its own is taken. One that was kept before is not kept twice. */
export async function addDomain(storage: PageStorage, given: DomainSource): Promise<StoredDomain> {
  const { filesOf } = await import('../../../formats/domain-files.ts');
  return storage.transact(['domains', 'sqliteFiles'], async (transaction) => {
    const own = await transaction.all('domains');
    const namesakes = own.filter(({ source: { id } }) => id === given.id || id.replace(/-\d+$/, '') === given.id);
    const same = (await wholeDomains(transaction.get, namesakes)).find(({ source }) => sameDomain(source, given));
    if (same) return same;
    const source = { ...given, id: freeDomainName(given.id, own) };
    const files: DomainFiles = { ...filesOf(source), database: undefined };
    const stored = { id: newId(), source, files, revision: 1 };
    await putDomain(transaction, stored);
    return stored;
  });
}

/** A name that no domain has and no scenario waits for, so that a new domain does not adopt a deleted one's scenarios. */
export async function unusedDomainName(storage: PageStorage, name: string): Promise<string> {
  const [own, scenarios] = await Promise.all([ownDomains(storage), storage.list('scenarios')]);
  const awaited = [...scenarios.values()].map(({ scenario }) => domainNameOf(scenario));
  return freeDomainName(name, [...own.values()], awaited);
}
