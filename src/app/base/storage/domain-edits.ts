import { RehearsalError } from '../../../core/problem.ts';
import { newId } from '../../../core/run/events.ts';
import { freeDomainName, putDomain, unusedDomainName, wholeDomains } from './domains.ts';
import type { PageStorage, Transaction } from './storage.ts';
import type { StoredDomain, StoredScenario } from './tables.ts';
import { removeUnused } from './unused.ts';
import { withValue } from './with-value.ts';

function named(domain: StoredDomain, name: string): StoredDomain {
  const { source, files } = domain;
  const manifest = name === source.id ? files['domain.json'] : withValue(files['domain.json']!, ['id'], name);
  return {
    ...domain,
    source: { ...source, id: name },
    files: { ...files, 'domain.json': manifest, database: undefined },
  };
}

async function scenariosOn({ all }: Transaction, name: string): Promise<StoredScenario[]> {
  return (await all('scenarios')).filter(({ scenario }) => scenario.domain === name);
}

/** The revision stays, since a draft that began before the move is still an edit of the same scenario. */
function moveScenarios({ put }: Transaction, scenarios: StoredScenario[], domain: string): void {
  for (const { scenario, text, ...stored } of scenarios) {
    const moved = { scenario: { ...scenario, domain }, text: text && withValue(text, ['domain'], domain) };
    put('scenarios', stored.key, { ...stored, ...moved });
  }
}

/**
 * Saves edits that began at `edited.revision`. Under a new name the domain takes its scenarios along. If another tab has
 * saved it meanwhile, both are kept: these edits become a domain of their own.
 */
export async function saveDomain(storage: PageStorage, edited: StoredDomain): Promise<StoredDomain> {
  const name = edited.source.id;
  return storage.transact(['domains', 'sqliteFiles', 'scenarios'], async (transaction) => {
    const own = await transaction.all('domains');
    const old = own.find(({ id }) => id === edited.id);
    let saved = { ...named(edited, name), revision: edited.revision + 1 };
    if (old && old.revision !== edited.revision) {
      saved = { ...named(edited, freeDomainName(name, own)), id: newId(), revision: 1 };
    } else if (old?.source.id !== name) {
      if (freeDomainName(name, own) !== name) throw new RehearsalError({ code: 'duplicate_id', name });
      if (old) moveScenarios(transaction, await scenariosOn(transaction, old.source.id), name);
    }
    await putDomain(transaction, saved);
    return saved;
  });
}

export async function duplicateDomain(storage: PageStorage, original: StoredDomain): Promise<StoredDomain> {
  const name = await unusedDomainName(storage, `${original.source.id}-copy`);
  return saveDomain(storage, { ...named(original, name), id: newId(), revision: 0 });
}

/** Deletes a domain. It gives how many scenarios are left without it, and a function that puts it back as it was. */
export async function deleteDomain(
  storage: PageStorage,
  id: string,
): Promise<{ orphans: number; undo(): Promise<void> }> {
  const [stored, orphans] = await storage.transact(['domains', 'sqliteFiles', 'scenarios'], async (transaction) => {
    const record = await transaction.get('domains', id);
    const [found] = await wholeDomains(transaction.get, record ? [record] : []);
    const scenarios = found ? await scenariosOn(transaction, found.source.id) : [];
    transaction.put('domains', id, undefined);
    return [found, new Set(scenarios.map(({ key }) => key))] as const;
  });
  // Not waited for, or its screen would say meanwhile that there is no such domain.
  void removeUnused(storage);
  const undo = (): Promise<void> =>
    storage.transact(['domains', 'sqliteFiles', 'scenarios'], async (transaction) => {
      const own = await transaction.all('domains');
      if (!stored || own.some((other) => other.id === id)) return;
      // Another domain may have taken the name meanwhile.
      const name = freeDomainName(stored.source.id, own);
      const its = (await scenariosOn(transaction, stored.source.id)).filter(({ key }) => orphans.has(key));
      if (name !== stored.source.id) moveScenarios(transaction, its, name);
      await putDomain(transaction, named(stored, name));
    });
  return { orphans: orphans.size, undo };
}
