import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { STORAGE_VERSION, TABLE_NAMES } from './tables.ts';

/**
 * Why work is not being saved. `failing`: storage is full or forbidden. `blocked`: a tab of an older release holds the
 * upgrade up. `outdated`: a newer release has upgraded it.
 */
export type Trouble = 'failing' | 'blocked' | 'outdated';

type Upgrade = (
  db: IDBPDatabase,
  from: number,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => Promise<void>;

/** What brings the database up to date. It cannot wait for a download, so an old version's migration is loaded first. */
async function upgradeFor(name: string): Promise<Upgrade> {
  const isOld = (await indexedDB.databases()).some((found) => found.name === name && found.version! < STORAGE_VERSION);
  const migrations = isOld ? await import('./upgrade.ts') : undefined;
  return async (db, from, transaction) => {
    if (from === 1) transaction.objectStore('worlds').name = 'domainVersions';
    for (const table of TABLE_NAMES) if (!db.objectStoreNames.contains(table)) db.createObjectStore(table);
    if (from === 1) await migrations!.fromVersion1(transaction);
    if (from > 0) await migrations!.fromVersion2(transaction);
  };
}

/** Gives a function that gives the open database. A connection that the browser ends is opened again. */
export function connectTo(
  name: string,
  onTrouble: (trouble: Trouble | undefined) => void,
): () => Promise<IDBPDatabase> {
  let opening: Promise<IDBPDatabase> | undefined;
  const open = async (): Promise<IDBPDatabase> => {
    try {
      const upgrade = await upgradeFor(name);
      const database = await openDB(name, STORAGE_VERSION, {
        upgrade: (db, oldVersion, _, transaction) => {
          // All or nothing: a failure leaves the old version whole, and is seen where the database is opened.
          transaction.done.catch(() => {});
          upgrade(db, oldVersion, transaction)
            .catch(() => transaction.abort())
            .catch(() => {});
        },
        blocked: () => onTrouble('blocked'),
        blocking: () => {
          database.close();
          onTrouble('outdated');
        },
        terminated: () => (opening = undefined),
      });
      onTrouble(undefined);
      return database;
    } catch (error) {
      onTrouble((error as Error).name === 'VersionError' ? 'outdated' : 'failing');
      throw error;
    }
  };
  return () => (opening ??= open());
}
