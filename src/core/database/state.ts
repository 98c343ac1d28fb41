import type { Json, JsonObject } from '../json.ts';
import { descend } from './path.ts';
import type { StateReader } from './types.ts';

/** Each table's rows as they were seeded, by key, in the order in which they were stored. */
export type SeededTables = ReadonlyMap<string, ReadonlyMap<string, Json>>;
type ChangedRows = ReadonlyMap<string, ReadonlyMap<string, Json | undefined>>;

/** What is now under one key of one table. `undefined` means that it was deleted. */
export interface RowChange {
  table: string;
  key: string;
  value: Json | undefined;
}

/** A change that a call made, with what it replaced. */
export interface RowWrite extends RowChange {
  before: Json | undefined;
}

/** A snapshot, held as the seeded rows that every run shares plus the few that this one changed. It never changes. */
export class State implements StateReader {
  readonly seeded: SeededTables;
  readonly changed: ChangedRows;

  constructor(seeded: SeededTables, changed: ChangedRows = new Map()) {
    this.seeded = seeded;
    this.changed = changed;
  }

  with(changes: readonly RowChange[]): State {
    if (changes.length === 0) return this;
    const copies = new Map<string, Map<string, Json | undefined>>();
    for (const { table, key, value } of changes) {
      if (!copies.has(table)) copies.set(table, new Map(this.changed.get(table)));
      copies.get(table)!.set(key, value);
    }
    const changed = new Map([...this.changed, ...copies]);
    return new State(this.seeded, changed);
  }

  row(table: string, key: string): Json | undefined {
    const changed = this.changed.get(table);
    const value = changed?.get(key);
    return value !== undefined || changed?.has(key) ? value : this.seeded.get(table)?.get(key);
  }

  rows(table: string): Iterable<[string, Json]> {
    const seeded = this.seeded.get(table) ?? new Map<string, Json>();
    const changed = this.changed.get(table);
    if (!changed) return seeded;
    return [...new Map([...seeded, ...changed])].filter((entry): entry is [string, Json] => entry[1] !== undefined);
  }

  at([table, key, ...rest]: readonly string[]): Json | undefined {
    if (table === undefined || !this.seeded.has(table)) return undefined;
    return key === undefined ? Object.fromEntries(this.rows(table)) : descend(this.row(table, key), rest);
  }

  snapshot(): JsonObject {
    return Object.fromEntries([...this.seeded.keys()].map((table) => [table, Object.fromEntries(this.rows(table))]));
  }
}
