// The plain way to a snapshot, a hash and a delta: read everything, every time. It shares no logic with the journal, so
// it serves as the oracle of the tests and as the baseline of the benchmark.
import { createSHA256 } from 'hash-wasm';
import type { Sql, TableInfo } from '../core/database/types.ts';
import type { Json, JsonObject } from '../core/json.ts';

const sha256 = await createSHA256();
const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const isRecord = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function plainTable(database: Sql, { name, key, columns, document }: TableInfo): JsonObject {
  const first = key[0]!;
  const grouped = key.length > 1;
  const rows = database.rows(
    `SELECT ${columns.includes(first) ? '' : 'rowid AS rowid, '}* FROM ${quote(name)}
     ${grouped ? `ORDER BY ${key.map(quote).join(', ')}` : ''}`,
  );
  const table: JsonObject = Object.create(null);
  for (const row of rows) {
    const text = String(row[first]);
    if (!columns.includes(first)) delete row[first];
    const value = document ? (JSON.parse(String(row[document])) as Json) : row;
    if (grouped) ((table[text] ??= []) as Json[]).push(value);
    else table[text] = value;
  }
  return Object.setPrototypeOf(table, Object.prototype);
}

/** Reads every state table among `tables`, which are a domain's `info.tables` or an image's `stateTables`. */
export function plainSnapshot(database: Sql, tables: readonly TableInfo[]): JsonObject {
  return Object.fromEntries(
    tables.filter(({ state }) => state).map((table) => [table.name, plainTable(database, table)]),
  );
}

function canonical(value: Json): string {
  if (typeof value === 'number' && !Number.isInteger(value)) return JSON.stringify(Math.round(value * 1e6) / 1e6);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key]!)}`);
  return `{${members.join(',')}}`;
}

function without(value: Json, column: string): Json {
  if (Array.isArray(value)) return value.map((row) => without(row, column));
  if (!isRecord(value)) return value;
  const { [column]: dropped, ...kept } = value;
  return kept;
}

export function plainHash(snapshot: JsonObject, hashIgnore: readonly string[] = []): string {
  const hashed = { ...snapshot };
  for (const entry of hashIgnore) {
    const [table, column] = entry.split('.') as [string, string?];
    const rows = hashed[table];
    if (column === undefined) delete hashed[table];
    else if (isRecord(rows)) {
      hashed[table] = Object.fromEntries(Object.entries(rows).map(([key, value]) => [key, without(value, column)]));
    }
  }
  return sha256.init().update(canonical(hashed)).digest().slice(0, 16);
}

export interface PlainChange {
  path: string[];
  before: Json | undefined;
  after: Json | undefined;
}

/** Every added, removed or changed path. An added or removed subtree is one path, at its top. */
export function plainDelta(before: Json | undefined, after: Json | undefined, path: string[] = []): PlainChange[] {
  if ((isRecord(before) && isRecord(after)) || (Array.isArray(before) && Array.isArray(after))) {
    const child = (parent: object, key: string): Json | undefined =>
      Object.hasOwn(parent, key) ? (parent as JsonObject)[key] : undefined;
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => plainDelta(child(before, key), child(after, key), [...path, key]));
  }
  const same =
    before === after || (before !== undefined && after !== undefined && canonical(before) === canonical(after));
  return same ? [] : [{ path, before, after }];
}
