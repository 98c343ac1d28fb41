import { tryParseJson, type Json, type JsonObject } from '../json.ts';
import { nearest } from '../nearest.ts';
import { RehearsalError, toProblem } from '../problem.ts';
import { quoteName } from './sql-text.ts';
import type { Row, Sql, StateTable, TableInfo } from './types.ts';

/** How FTS5 and R-tree name the tables that store one of theirs. */
const SHADOW_SUFFIX = /_(config|content|data|docsize|idx|node|parent|rowid)$/;

/** Every table of a database, the snapshot's first. */
export function describeTables(sql: Sql, snapshot: readonly StateTable[]): TableInfo[] {
  const listed = sql.rows(
    `SELECT name, type, ncol FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'virtual')
     AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY name`,
  );
  const names = listed.map((table) => table.name as string);
  const describe = (name: string, state: boolean): TableInfo => {
    const columns = sql.rows('SELECT name, pk FROM pragma_table_xinfo(:name) WHERE hidden != 1', { name });
    const key = columns.filter((column) => column.pk).sort((a, b) => Number(a.pk) - Number(b.pk));
    return {
      name,
      state,
      columns: columns.map((column) => column.name as string),
      key: key.length > 0 ? key.map((column) => column.name as string) : ['rowid'],
      rowCount: sql.rows(`SELECT count(*) AS n FROM ${quoteName(name)}`)[0]!.n as number,
    };
  };
  const stateTables = snapshot.map((entry, index) => {
    const { table: name, document } = typeof entry === 'string' ? { table: entry, document: undefined } : entry;
    const field = ['snapshot', index];
    const type = listed.find((table) => table.name === name)?.type;
    if (!type) throw new RehearsalError({ code: 'unknown_table', name, nearest: nearest(name, names), field });
    if (type === 'virtual') throw new RehearsalError({ code: 'virtual_table', name, field });
    const table = describe(name, true);
    if (document === undefined) return table;
    if (table.columns.includes(document)) return { ...table, document };
    throw new RehearsalError({
      code: 'unknown_column',
      name: document,
      nearest: nearest(document, table.columns),
      field,
    });
  });
  const unique = new Map(stateTables.map((table) => [table.name, table]));
  // A virtual table whose module sql.js lacks has no columns. It is left out, with the tables that store it.
  const unreadable = listed.filter(({ type, ncol }) => type === 'virtual' && ncol === 0).map(({ name }) => name);
  const others = names.filter(
    (name) => !unique.has(name) && !unreadable.includes(name) && !unreadable.includes(name.replace(SHADOW_SUFFIX, '')),
  );
  return [...unique.values(), ...others.map((name) => describe(name, false))];
}

/** Does some SQL work, and where SQLite knows no such table or column, adds the nearest that it does. */
export function suggestingNames<Result>(tables: readonly TableInfo[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const problem = toProblem(error);
    const [, kind, name] =
      /(no such table|no such column|column named):? (?:\w+\.)?(\S+)/.exec(problem.detail ?? '') ?? [];
    if (!name) throw error;
    const known = tables.flatMap((table) => (kind === 'no such table' ? [table.name] : table.columns));
    throw new RehearsalError({
      ...problem,
      nearest: nearest(
        name,
        known.filter((other) => other !== name),
      ),
    });
  }
}

/** A table whose key has several columns holds an array of rows under each value of the first. */
export function isGrouped(table: TableInfo): boolean {
  return table.key.length > 1;
}

/** A key is text in the snapshot, and may be text, a number or a BLOB in its column. */
export function keyCondition(table: TableInfo, key: string): { where: string; params: JsonObject } {
  const number = Number(key);
  const isExact = String(number) === key && Math.abs(number) <= Number.MAX_SAFE_INTEGER;
  // Only the forms that it can have, since SQLite builds a table for a list of several.
  const forms = [':key_text', isExact && ':key_number', /^(?:[\da-f]{2})*$/i.test(key) && 'unhex(:key_text)'];
  return {
    where: `${quoteName(table.key[0]!)} IN (${forms.filter(Boolean).join(', ')})`,
    params: { key_text: key, key_number: isExact ? number : null },
  };
}

const KEY = '#key';

/** The snapshot's values for a whole table in stored order, or for one key: of a group, perhaps only its `last` rows. */
export function readTable(sql: Sql, table: TableInfo, onlyKey?: string, last?: number): Map<string, Json> {
  const condition = onlyKey === undefined ? undefined : keyCondition(table, onlyKey);
  const keyedByRowid = !table.columns.includes(table.key[0]!);
  const order = table.key.map((column) => `${quoteName(column)}${last ? ' DESC' : ''}`);
  const rows = sql.rows(
    `SELECT *${keyedByRowid ? `, rowid AS "${KEY}"` : ''} FROM ${quoteName(table.name)} ${condition ? `WHERE ${condition.where}` : 'NOT INDEXED'}
     ${isGrouped(table) ? `ORDER BY ${order.join(', ')}` : ''}`,
    condition?.params,
    last,
  );
  if (last) rows.reverse();
  const values = new Map<string, Json>();
  const keyTypes = new Map<string, string>();
  for (const row of rows) {
    for (const column of table.key) {
      if (row[column] === null) throw new RehearsalError({ code: 'null_key', name: table.name });
    }
    const rawKey = row[keyedByRowid ? KEY : table.key[0]!] as string | number;
    if (keyedByRowid) delete row[KEY];
    const key = String(rawKey);
    const value = table.document ? parseDocument(table, key, row[table.document]!) : row;
    const group = values.get(key);
    if (group === undefined) {
      values.set(key, isGrouped(table) ? [value] : value);
      if (isGrouped(table)) keyTypes.set(key, typeof rawKey);
    } else if (keyTypes.get(key) === typeof rawKey) (group as Json[]).push(value);
    else throw new RehearsalError({ code: 'colliding_keys', name: table.name, detail: key });
  }
  return values;
}

/** A group with its `inserted` new rows, if they all lie at its end. So a log that grows is not read whole each time. */
export function readAppended(
  sql: Sql,
  table: TableInfo,
  key: string,
  group: Json | undefined,
  inserted: number,
): Json | undefined {
  if (table.document || !Array.isArray(group)) return undefined;
  const [previous, ...added] = (readTable(sql, table, key, inserted + 1).get(key) ?? []) as Row[];
  const follows = table.key.every((column) => previous?.[column] === (group.at(-1) as Row)[column]);
  return follows && added.length === inserted ? group.concat(added) : undefined;
}

function parseDocument(table: TableInfo, key: string, cell: Json): Json {
  const document = typeof cell === 'string' ? tryParseJson(cell) : cell;
  if (document === undefined) throw new RehearsalError({ code: 'bad_document', name: table.name, detail: key });
  return document;
}
