import { formatPath } from '../database/path.ts';
import type { TableInfo } from '../database/types.ts';
import { tryParseJson, type Json, type JsonObject } from '../json.ts';

/**
 * A row that a query found, as paths and their values. Its table is the one of the state that has the most of its
 * columns, with the key among them. A row of a table with a key of several columns has no path of its own.
 */
export function rowPaths(
  tables: readonly TableInfo[],
  columns: readonly string[],
  row: readonly Json[],
): JsonObject | undefined {
  const fieldsIn = (table: TableInfo): string[] =>
    columns.filter((column) => table.columns.includes(column) && column !== table.key[0]);
  const candidates = tables
    .filter((table) => table.key.length === 1 && columns.includes(table.key[0]!) && fieldsIn(table).length > 0)
    .sort((a, b) => fieldsIn(b).length - fieldsIn(a).length);
  const [table, rival] = candidates;
  if (!table?.state || (rival && fieldsIn(rival).length === fieldsIn(table).length)) return undefined;
  const valueOf = (column: string): Json => row[columns.indexOf(column)] ?? null;
  const at = [table.name, String(valueOf(table.key[0]!))];
  if (table.document) return { [formatPath(at)]: tryParseJson(String(valueOf(table.document))) ?? null };
  return Object.fromEntries(fieldsIn(table).map((column) => [formatPath([...at, column]), valueOf(column)]));
}
