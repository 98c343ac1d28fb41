import { openDB, type IDBPDatabase } from 'idb';
import { STORAGE_VERSION } from './tables.ts';
import { upgrade } from './upgrade.ts';

/**
 * Why work is not being saved. `failing`: storage is full or forbidden. `blocked`: a tab of an older release holds the
 * upgrade up. `outdated`: a newer release has upgraded it.
 */
export type Trouble = 'failing' | 'blocked' | 'outdated';

/** Gives a function that gives the open database. A connection that the browser ends is opened again. */
export function connectTo(
  name: string,
  onTrouble: (trouble: Trouble | undefined) => void,
): () => Promise<IDBPDatabase> {
  let opening: Promise<IDBPDatabase> | undefined;
  const open = async (): Promise<IDBPDatabase> => {
    try {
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
