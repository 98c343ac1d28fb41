import type { DomainRef } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { withFile, withFileApart } from './sqlite-files.ts';
import type { PageStorage, Transaction } from './storage.ts';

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
  const version = versions.get(domainHash) ?? (await readVersion(storage.read.bind(storage), domainHash));
  if (version && !versions.has(domainHash)) {
    versions.set(domainHash, version);
    hashes.set(version, Promise.resolve(domainHash));
  }
  return versions.get(domainHash);
}

export async function readVersion(get: Transaction['get'], domainHash: string): Promise<DomainSource | undefined> {
  const stored = await get('domainVersions', domainHash);
  return stored && withFile(get, stored);
}

/** Stores those of some versions, by their hashes, that are not there yet. A built-in domain has no hash. */
export async function putVersions(
  transaction: Transaction,
  given: Iterable<readonly [string | undefined, DomainRef | undefined]>,
): Promise<void> {
  for (const [domainHash, version] of new Map(given)) {
    if (!domainHash || typeof version !== 'object' || (await transaction.has('domainVersions', domainHash))) continue;
    transaction.put('domainVersions', domainHash, await withFileApart(transaction, version));
  }
}
