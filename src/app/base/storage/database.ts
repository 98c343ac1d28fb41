import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { create } from 'zustand';
import { TABLE_NAMES, type TableName, type Tables } from './tables.ts';

const PAGE = 250;

/** `changes` counts writes, this tab's and others', so that lists can follow them. */
export const useStorage = create(() => ({ failing: false, changes: {} as Partial<Record<TableName, number>> }));

/** What could not be written. It is read before the database, so the page works on as if it had been. */
const unsaved = new Map(TABLE_NAMES.map((name) => [name, new Map<string, unknown>()]));
const otherTabs = new BroadcastChannel('rehearsal');

function countChanges(tables: TableName[]): void {
  useStorage.setState(({ changes }) => ({
    changes: { ...changes, ...Object.fromEntries(tables.map((name) => [name, (changes[name] ?? 0) + 1])) },
  }));
}
otherTabs.onmessage = ({ data }: MessageEvent<TableName[]>) => countChanges(data);

let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  return (opening ??= openDB('rehearsal', 1, {
    upgrade: (db) => TABLE_NAMES.forEach((name) => db.createObjectStore(name)),
    // A later release in another tab may need to migrate.
    blocking: () => void opening?.then((db) => db.close()),
    terminated: () => (opening = undefined),
  }));
}

export interface Transaction {
  get<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined>;
  has(table: TableName, key: string): Promise<boolean>;
  /** `undefined` deletes. */
  put<Name extends TableName>(table: Name, key: string, value: Tables[Name] | undefined): void;
}

async function orNothing<Value>(work: (db: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work(await database());
  } catch {
    useStorage.setState({ failing: true });
    return undefined;
  }
}

export async function read<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined> {
  const held = unsaved.get(table)!;
  return held.has(key) ? (held.get(key) as Tables[Name]) : orNothing((db) => db.get(table, key));
}

/** Every entry whose key starts so, in key order. It reads in pages, so that a long list never holds the page up. */
export async function list<Name extends TableName>(table: Name, prefix = ''): Promise<Map<string, Tables[Name]>> {
  const entries = new Map<string, unknown>();
  await orNothing(async (db) => {
    for (let after: string | undefined, full = true; full;) {
      const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
      const { store } = db.transaction(table);
      const [keys, values] = await Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
      keys.forEach((key, index) => entries.set(key as string, values[index]));
      [after, full] = [keys.at(-1) as string, keys.length === PAGE];
    }
  });
  for (const [key, value] of unsaved.get(table)!) {
    if (value === undefined) entries.delete(key);
    else if (key.startsWith(prefix)) entries.set(key, value);
  }
  return entries as Map<string, Tables[Name]>;
}

const inMemory: Transaction = {
  get: read,
  has: async (table, key) => (await read(table, key)) !== undefined,
  put: (table, key, value) => void unsaved.get(table)!.set(key, value),
};

async function inDatabase<Value>(
  tables: TableName[],
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const transaction = (await database()).transaction(tables, 'readwrite');
  const store = (table: TableName): IDBPObjectStore<unknown, TableName[], TableName, 'readwrite'> =>
    transaction.objectStore(table);
  const written: [TableName, string][] = [];
  const working = work({
    get: async (table, key) => (unsaved.get(table)!.has(key) ? read(table, key) : store(table).get(key)),
    has: async (table, key) => (await store(table).getKey(key)) !== undefined,
    put: (table, key, value) => {
      // A failure aborts the transaction, and is seen there.
      (value === undefined ? store(table).delete(key) : store(table).put(value, key)).catch(() => {});
      written.push([table, key]);
    },
  });
  working.catch(() => transaction.abort()).catch(() => {});
  const [value] = await Promise.all([working, transaction.done]);
  for (const [table, key] of written) unsaved.get(table)!.delete(key);
  return value;
}

/** Reads and writes as one step. Where storage is full or blocked, the work is done in memory, and the page says so. */
export async function transact<Value>(
  tables: TableName[],
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  try {
    const value = await inDatabase(tables, work);
    otherTabs.postMessage(tables);
    return value;
  } catch {
    useStorage.setState({ failing: true });
    return await work(inMemory);
  } finally {
    countChanges(tables);
  }
}

export function write<Name extends TableName>(
  table: Name,
  entries: Iterable<[string, Tables[Name] | undefined]>,
): Promise<void> {
  const all = [...entries];
  return transact([table], async ({ put }) => all.forEach(([key, value]) => put(table, key, value)));
}

export async function removeAll(table: TableName, prefix: string): Promise<void> {
  for (const key of unsaved.get(table)!.keys()) if (key.startsWith(prefix)) unsaved.get(table)!.delete(key);
  await orNothing((db) => db.delete(table, IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
}

/** Frees the versions of domains that no run uses any more. One transaction, so that no save slips in between. */
export async function removeUnusedWorlds(): Promise<void> {
  await orNothing(async (db) => {
    const transaction = db.transaction(['worlds', 'summaries', 'suites'], 'readwrite');
    const worlds = transaction.objectStore('worlds');
    const stored = (await worlds.getAllKeys()) as string[];
    if (stored.length === 0) return;
    const summaries: Tables['summaries'][] = await transaction.objectStore('summaries').getAll();
    const suites: Tables['suites'][] = await transaction.objectStore('suites').getAll();
    const used = new Set([...summaries.map(({ world }) => world), ...suites.flatMap((suite) => suite.worlds)]);
    await Promise.all([...stored.filter((key) => !used.has(key)).map((key) => worlds.delete(key)), transaction.done]);
  });
}
