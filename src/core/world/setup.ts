import { missingRow } from '../database/path-problems.ts';
import { descend, isIndex, parsePath } from '../database/path.ts';
import { quoteName } from '../database/sql-text.ts';
import { isGrouped, keyCondition, readTable } from '../database/table.ts';
import type { Row, Sql, TableInfo } from '../database/types.ts';
import type { ToolContext } from '../domain/domain.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { nearest } from '../nearest.ts';
import { RehearsalError, toProblem } from '../problem.ts';
import type { World } from './world.ts';

function replaceAt(root: Json | undefined, [segment, ...rest]: readonly string[], value: Json): Json {
  if (segment === undefined) return value;
  const child = replaceAt(descend(root, [segment]), rest, value);
  if (isObject(root)) return { ...root, [segment]: child };
  if (Array.isArray(root) && isIndex(segment) && Number(segment) <= root.length) {
    return root.toSpliced(Number(segment), 1, child);
  }
  throw new Error('the path leads nowhere');
}

/** Inserts, updates or deletes one row. Columns that `value` leaves out keep their value, or get their default. */
function writeRow(sql: Sql, table: TableInfo, key: string, existing: Json | undefined, value: Json): void {
  const name = quoteName(table.name);
  const { where: byKey, params } = keyCondition(table, key);
  const bind = (cell: Json): string => {
    const parameter = `p${Object.keys(params).length}`;
    params[parameter] = cell;
    return `:${parameter}`;
  };
  const otherKeys = isObject(existing) && !table.document ? table.key.slice(1) : [];
  const where = [
    byKey,
    ...otherKeys.map((column) => `${quoteName(column)} = ${bind((existing as Row)[column]!)}`),
  ].join(' AND ');
  if (value === null) return sql.run(`DELETE FROM ${name} WHERE ${where}`, params);

  const row = table.document ? { [table.document]: JSON.stringify(value) } : value;
  if (!isObject(row)) throw new Error('a row must be an object');
  const stray = Object.keys(row).find((column) => !table.columns.includes(column));
  if (stray) throw new RehearsalError({ code: 'unknown_column', name: stray, nearest: nearest(stray, table.columns) });
  const cells = Object.entries(existing === undefined ? { [table.key[0]!]: key, ...row } : row);
  if (cells.length === 0) return;
  const columns = cells.map(([column]) => quoteName(column)).join(', ');
  const values = cells.map(([, cell]) => bind(cell)).join(', ');
  if (existing === undefined) sql.run(`INSERT INTO ${name} (${columns}) VALUES (${values})`, params);
  else sql.run(`UPDATE ${name} SET (${columns}) = (${values}) WHERE ${where}`, params);
}

function applyEntry({ sql, state }: ToolContext, table: TableInfo, key: string, path: string[], value: Json): void {
  const current = readTable(sql, table, key).get(key);
  if (isGrouped(table) && path.length === 0) {
    writeRow(sql, table, key, undefined, null);
    for (const row of value === null ? [] : [value].flat()) writeRow(sql, table, key, undefined, row);
    return;
  }
  const rowDepth = isGrouped(table) ? 1 : 0;
  const existing = descend(current, path.slice(0, rowDepth));
  const inRow = path.slice(rowDepth);
  if (existing === undefined && inRow.length > 0)
    throw new RehearsalError(missingRow(state, [table.name, key, ...path]));
  if (existing === undefined && value === null) return;
  const written = replaceAt(table.document ? existing : {}, inRow, value);
  writeRow(sql, table, key, existing, written);
}

/** Applies a scenario's `setup`: each entry sets a field or a whole row, and `null` for a row deletes it. */
export function applySetup(world: World, setup: JsonObject = {}): void {
  let field = ['setup'];
  try {
    world.transact((context) => {
      for (const [path, value] of Object.entries(setup)) {
        field = ['setup', path];
        const [name, key, ...rest] = parsePath(path) ?? [];
        const table = world.image.stateTables.find((candidate) => candidate.name === name);
        if (!table || key === undefined) throw new Error('the path must name a row or a field');
        // The entries may name a child before its parent.
        context.sql.script('PRAGMA defer_foreign_keys = ON');
        applyEntry(context, table, key, rest, value);
      }
      field = ['setup'];
    });
    // Only a commit would end it, and a lent connection makes none.
    if (Object.keys(setup).length > 0) world.database.script('PRAGMA defer_foreign_keys = OFF');
  } catch (error) {
    const problem = toProblem(error);
    const isGeneral = problem.code === 'sql_error' || problem.code === 'unexpected';
    throw new RehearsalError({ ...problem, ...(isGeneral && { code: 'setup_failed' }), field, line: undefined });
  }
}
