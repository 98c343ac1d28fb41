import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { createStore } from 'zustand/vanilla';
import { connectTo, type Trouble } from './connection.ts';
import { TABLE_NAMES, type TableName, type Tables } from './tables.ts';

const PAGE = 250;
/** The least wait before what is held in memory is offered to the database again. */
const SAVE_AGAIN_MS = 1000;
/** An attempt copies all that is held, so the next one waits this many times as long as it took. */
const REST_FACTOR = 10;

export interface Transaction {
  get<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined>;
  /** Whether the key is safely stored, without reading its value. */
  has(table: TableName, key: string): Promise<boolean>;
  /** Every key that starts so. */
  keys(table: TableName, prefix?: string): Promise<string[]>;
  all<Name extends TableName>(table: Name): Promise<Tables[Name][]>;
  /** `undefined` deletes. */
  put<Name extends TableName>(table: Name, key: string, value: Tables[Name] | undefined): void;
}

/** The keys that one transaction wrote, by table. */
export type Written = Partial<Record<TableName, string[]>>;

export interface StorageStatus {
  trouble?: Trouble;
  /** The latest write, this tab's or another's. */
  written: Written;
  /** How many writes each table has had, so that a list can follow them. */
  changes: Partial<Record<TableName, number>>;
}

type Work<Value> = (transaction: Transaction) => Promise<Value>;
type Entry = [table: TableName, key: string, value: unknown];
type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

const rangeOf = (prefix: string, after?: string): IDBKeyRange =>
  IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);

/**
 * One tab's way to IndexedDB. What cannot be written is held in memory and read first, so the page works on, and is
 * written once there is room.
 */
export class PageStorage {
  readonly status = createStore<StorageStatus>(() => ({ written: {}, changes: {} }));
  private readonly unsaved = new Map(TABLE_NAMES.map((name) => [name, new Map<string, unknown>()]));
  private readonly database: () => Promise<IDBPDatabase>;
  private readonly otherTabs: BroadcastChannel;
  private lastInMemory: Promise<unknown> = Promise.resolve();
  private nextSave?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(name: string) {
    this.database = connectTo(name, (trouble) => this.status.setState({ trouble }));
    this.otherTabs = new BroadcastChannel(`${name}.written`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<Written>) => this.announce(data);
  }

  async read<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined> {
    const held = this.unsaved.get(table)!;
    return held.has(key) ? (held.get(key) as Tables[Name]) : this.orNothing((db) => db.get(table, key));
  }

  /** Every entry whose key starts so, in key order. It reads in pages, so that a long list never holds the page up. */
  async list<Name extends TableName>(table: Name, prefix = ''): Promise<Map<string, Tables[Name]>> {
    const entries = new Map<string, unknown>();
    await this.orNothing(async (db) => {
      for (let after: string | undefined, full = true; full;) {
        const range = rangeOf(prefix, after);
        const { store } = db.transaction(table);
        const [keys, values] = await Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
        keys.forEach((key, index) => entries.set(key as string, values[index]));
        [after, full] = [keys.at(-1) as string, keys.length === PAGE];
      }
    });
    return this.withUnsaved(table, prefix, entries) as Map<string, Tables[Name]>;
  }

  /** Reads and writes as one step: all of it, or none if the work throws. Await nothing else within it. */
  async transact<Value>(tables: TableName[], work: Work<Value>): Promise<Value> {
    try {
      return await this.inDatabase(tables, work);
    } catch {
      const working = this.lastInMemory.then(() => this.inMemory(work));
      this.lastInMemory = working.catch(() => {});
      return working;
    }
  }

  /** Removes what nothing refers to, as one step. Never from memory: a failed read there looks like an empty table. */
  tidy(tables: TableName[], work: Work<void>): Promise<void> {
    return this.inDatabase(tables, work).catch(() => {});
  }

  write<Name extends TableName>(table: Name, entries: Iterable<[string, Tables[Name] | undefined]>): Promise<void> {
    const all = [...entries];
    return this.transact([table], async ({ put }) => all.forEach(([key, value]) => put(table, key, value)));
  }

  /** Tells of something that could not be saved. */
  fail(): void {
    this.status.setState(({ trouble = 'failing' }) => ({ trouble }));
  }

  /** Whether closing the tab would lose a change to this table. */
  hasUnsaved(table: TableName): boolean {
    return this.unsaved.get(table)!.size > 0;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.nextSave);
    this.otherTabs.close();
    await this.orNothing(async (db) => db.close());
  }

  private async inDatabase<Value>(tables: TableName[], work: Work<Value>): Promise<Value> {
    const transaction: Writing = (await this.database()).transaction(tables, 'readwrite');
    const entries: Entry[] = [];
    const everything = async (table: TableName, prefix: string, withValues: boolean): Promise<Map<string, unknown>> => {
      const store = transaction.objectStore(table);
      const [keys, values] = await Promise.all([store.getAllKeys(rangeOf(prefix)), withValues ? store.getAll() : []]);
      return this.withUnsaved(table, prefix, new Map(keys.map((key, index) => [key as string, values[index]])));
    };
    const working = work({
      get: async (table, key) =>
        this.unsaved.get(table)!.has(key) ? this.read(table, key) : transaction.objectStore(table).get(key),
      has: async (table, key) => (await transaction.objectStore(table).getKey(key)) !== undefined,
      keys: async (table, prefix = '') => [...(await everything(table, prefix, false)).keys()],
      all: async (table) => [...(await everything(table, '', true)).values()] as never,
      put: (table, key, value) => {
        send(transaction, [table, key, value]);
        entries.push([table, key, value]);
      },
    });
    // Committed at once, or a reload in the next moment would undo it.
    working
      .then(
        () => transaction.commit(),
        () => transaction.abort(),
      )
      .catch(() => {});
    const [value] = await Promise.all([working, transaction.done]);
    for (const [table, key] of entries) this.unsaved.get(table)!.delete(key);
    if (entries.length > 0) this.otherTabs.postMessage(this.announce(keysOf(entries)));
    return value;
  }

  private async inMemory<Value>(work: Work<Value>): Promise<Value> {
    const entries: Entry[] = [];
    const get: Transaction['get'] = async (table, key) => {
      const own = entries.findLast((entry) => entry[0] === table && entry[1] === key);
      return own ? (own[2] as never) : this.read(table, key);
    };
    const value = await work({
      get,
      has: async (table, key) => (await get(table, key)) !== undefined,
      keys: async (table, prefix) => [...(await this.list(table, prefix)).keys()],
      all: async (table) => [...(await this.list(table)).values()],
      put: (table, key, entry) => void entries.push([table, key, entry]),
    });
    for (const [table, key, entry] of entries) this.unsaved.get(table)!.set(key, entry);
    if (entries.length > 0) {
      this.fail();
      this.announce(keysOf(entries));
      this.saveLater(SAVE_AGAIN_MS);
    }
    return value;
  }

  private saveLater(ms: number): void {
    if (this.closed) return;
    this.nextSave ??= setTimeout(async () => {
      const start = Date.now();
      await this.saveHeld().catch(() => {});
      this.nextSave = undefined;
      if (TABLE_NAMES.some((table) => this.hasUnsaved(table)))
        this.saveLater(Math.max(SAVE_AGAIN_MS, (Date.now() - start) * REST_FACTOR));
      else if (this.status.getState().trouble === 'failing') this.status.setState({ trouble: undefined });
    }, ms);
  }

  /** Writes all that is held in one step, so that a suite is never stored without its runs. */
  private async saveHeld(): Promise<void> {
    const transaction = (await this.database()).transaction(TABLE_NAMES, 'readwrite');
    transaction.done.catch(() => {});
    // Earlier writes end before this read does, and may have replaced what was held.
    await transaction.objectStore('runs').getKey('');
    const entries = [...this.unsaved].flatMap(([table, held]) => [...held].map((entry): Entry => [table, ...entry]));
    try {
      for (const entry of entries) send(transaction, entry);
    } catch {
      transaction.abort();
    }
    await transaction.done;
    for (const [table, key, value] of entries) {
      const held = this.unsaved.get(table)!;
      if (held.get(key) === value) held.delete(key);
    }
    if (entries.length > 0) this.otherTabs.postMessage(keysOf(entries));
  }

  private withUnsaved(table: TableName, prefix: string, entries: Map<string, unknown>): Map<string, unknown> {
    const held = [...this.unsaved.get(table)!].filter(([key]) => key.startsWith(prefix));
    if (held.length === 0) return entries;
    for (const [key, value] of held) {
      if (value === undefined) entries.delete(key);
      else entries.set(key, value);
    }
    return new Map([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private announce(written: Written): Written {
    const tables = Object.keys(written) as TableName[];
    this.status.setState(({ changes }) => ({
      written,
      changes: { ...changes, ...Object.fromEntries(tables.map((name) => [name, (changes[name] ?? 0) + 1])) },
    }));
    return written;
  }

  private async orNothing<Value>(work: (db: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work(await this.database());
    } catch {
      this.fail();
      return undefined;
    }
  }
}

/** A failure aborts the transaction, and is seen there. */
function send(transaction: Writing, [table, key, value]: Entry): void {
  const store = transaction.objectStore(table);
  (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => {});
}

function keysOf(entries: Entry[]): Written {
  const written: Written = {};
  for (const [table, key] of entries) (written[table] ??= []).push(key);
  return written;
}
