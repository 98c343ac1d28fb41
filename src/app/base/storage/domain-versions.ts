import type { DomainRef } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import type { PageStorage } from './storage.ts';

// Both go by content, so they hold for any storage. Runs on one version share one object, which is hashed once.
const hashes = new WeakMap<DomainSource, Promise<string>>();
const versions = new Map<string, DomainSource>();

/** Saving a run should not hang on a worker, so only a SQLite file is hashed in one. */
async function hash(domain: DomainSource): Promise<string> {
  if (domain.database)
    return (await import('../background/in-background.ts')).inBackground((worker) => worker.contentHash(domain));
  return (await import('../background/content-hash.ts')).contentHash(domain);
}

/** The hash of a user's domain. A built-in one needs none, since its name has its version. */
export async function domainHashOf(domain: DomainRef): Promise<string | undefined> {
  if (typeof domain === 'string') return undefined;
  if (!hashes.has(domain)) hashes.set(domain, hash(domain));
  return hashes.get(domain)!.catch((error: unknown) => (hashes.delete(domain), Promise.reject(error)));
}

export async function domainVersion(storage: PageStorage, domainHash: string): Promise<DomainSource | undefined> {
  const version = versions.get(domainHash) ?? (await storage.read('domainVersions', domainHash));
  if (version && !versions.has(domainHash)) {
    versions.set(domainHash, version);
    hashes.set(version, Promise.resolve(domainHash));
  }
  return versions.get(domainHash);
}

/** Frees the versions that no run uses any more. It is one transaction, so that no save slips in between. */
export function removeUnusedVersions(storage: PageStorage): Promise<void> {
  return storage.transact(['domainVersions', 'summaries', 'unlisted', 'suites'], async ({ keys, all, put }) => {
    const stored = await keys('domainVersions');
    if (stored.length === 0) return;
    const runs = [...(await all('summaries')), ...(await all('unlisted'))];
    const suites = await all('suites');
    const used = new Set([...runs.map((run) => run.domainHash), ...suites.flatMap((suite) => suite.domainHashes)]);
    for (const key of stored) if (!used.has(key)) put('domainVersions', key, undefined);
  });
}
