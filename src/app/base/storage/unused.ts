import type { PageStorage, Transaction } from './storage.ts';

async function removeVersions({ keys, all, put }: Transaction): Promise<void> {
  const stored = await keys('domainVersions');
  if (stored.length === 0) return;
  const runs = [...(await all('summaries')), ...(await all('unlisted'))];
  const suites = await all('suites');
  const used = new Set([...runs.map((run) => run.domainHash), ...suites.flatMap((suite) => suite.domainHashes)]);
  for (const key of stored) if (!used.has(key)) put('domainVersions', key, undefined);
}

async function removeFiles({ keys, all, put }: Transaction): Promise<void> {
  const stored = await keys('sqliteFiles');
  if (stored.length === 0) return;
  const sources = [...(await all('domains')).map(({ source }) => source), ...(await all('domainVersions'))];
  const used = new Set(sources.map(({ database }) => database?.key));
  for (const key of stored) if (!used.has(key)) put('sqliteFiles', key, undefined);
}

/** Frees the domain versions that no run uses any more, and then the SQLite files that no domain or version does. */
export async function removeUnused(storage: PageStorage): Promise<void> {
  await storage.tidy(['domainVersions', 'summaries', 'unlisted', 'suites'], removeVersions);
  await storage.tidy(['sqliteFiles', 'domains', 'domainVersions'], removeFiles);
}
