import type { DomainSource } from '../../../core/domain/source.ts';
import { newId } from '../../../core/run/events.ts';
import type { Transaction } from './storage.ts';
import type { StoredSource } from './tables.ts';

/** The files that this tab has met, by key. IndexedDB copies one on the main thread, so it is read and written once. */
const files = new Map<string, string>();

function keyOfFile(file: string): string {
  const key = [...files].find(([, known]) => known === file)?.[0] ?? newId();
  files.set(key, file);
  return key;
}

/** Stores a domain's SQLite file unless it is there already, and gives the domain as it is stored. */
export async function withFileApart(
  { has, put }: Pick<Transaction, 'has' | 'put'>,
  source: DomainSource,
): Promise<StoredSource> {
  if (source.database === undefined) return source as StoredSource;
  const key = keyOfFile(source.database);
  if (!(await has('sqliteFiles', key))) put('sqliteFiles', key, source.database);
  return { ...source, database: { key } };
}

/** A stored domain with its file. If that cannot be read there is no domain, since an empty one could be saved over it. */
export async function withFile(get: Transaction['get'], stored: StoredSource): Promise<DomainSource | undefined> {
  if (!stored.database) return stored as DomainSource;
  const { key } = stored.database;
  const database = files.get(key) ?? (await get('sqliteFiles', key));
  if (database === undefined) return undefined;
  files.set(key, database);
  return { ...stored, database };
}
