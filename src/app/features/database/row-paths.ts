import { formatPath } from '../../../core/database/path.ts';
import { quoteName } from '../../../core/database/sql-text.ts';
import { isGrouped, keyCondition } from '../../../core/database/table.ts';
import type { TableInfo } from '../../../core/database/types.ts';
import type { Grid } from '../../../core/engine/host.ts';
import { tryParseJson, type Json, type JsonObject } from '../../../core/json.ts';

/** Why a query's row cannot go into a scenario. */
export type RowRefusal = 'mixed' | 'groupedKey' | 'notStored' | 'notAtStart' | 'nothingToSet';

const fieldsOf = (table: TableInfo, columns: readonly string[]): string[] =>
  columns.filter((column) => table.columns.includes(column) && !table.key.includes(column));

/** The table of the state that has the most of a result's columns, with its key among them. */
export function tableOf(
  tables: readonly TableInfo[],
  columns: readonly string[],
): { table?: TableInfo; refusal?: RowRefusal } {
  const size = (table: TableInfo): number => fieldsOf(table, columns).length;
  const [table, rival] = tables
    .filter((each) => columns.includes(each.key[0]!) && size(each) > 0)
    .sort((a, b) => size(b) - size(a) || Number(isGrouped(a)) - Number(isGrouped(b)));
  if (!table?.state) return {};
  if (isGrouped(table)) return { refusal: 'groupedKey' };
  const isRepeated = (name: string): boolean => columns.indexOf(name) !== columns.lastIndexOf(name);
  const isTied = rival && !isGrouped(rival) && size(rival) === size(table);
  return isTied || [...table.key, ...table.columns].some(isRepeated) ? { refusal: 'mixed' } : { table };
}

export interface FoundRow {
  table: TableInfo;
  columns: readonly string[];
  row: readonly Json[];
  /** The statement that found it, and the step that it ran at. */
  sql: string;
  step: number;
}

/**
 * A row as paths and their values. Names alone do not prove whose row it is, since a join can put one table's key beside
 * another's fields, so it is held against the stored one. What `RETURNING` gives is one table's, and differs on purpose.
 */
export async function rowPaths(
  { table, columns, row, sql, step }: FoundRow,
  as: 'setup' | 'expected',
  query: (step: number, sql: string, params: JsonObject) => Promise<Grid>,
): Promise<JsonObject | RowRefusal> {
  const valueOf = (column: string): Json => row[columns.indexOf(column)] ?? null;
  const key = String(valueOf(table.key[0]!));
  const { where, params } = keyCondition(table, key);
  let fields = fieldsOf(table, columns).filter((column) => column === (table.document ?? column));
  if (fields.length === 0) return 'nothingToSet';
  const stored = async (at: number, wrap = ''): Promise<Json[] | undefined> => {
    const cells = fields.map((column) => `${wrap}(${quoteName(column)})`);
    return (await query(at, `SELECT ${cells.join()} FROM ${quoteName(table.name)} WHERE ${where}`, params)).values[0];
  };
  if (!/\breturning\b/i.test(sql)) {
    const cells = await stored(step);
    if (!fields.every((column, index) => cells?.[index] === valueOf(column))) return 'notStored';
  }
  if (as === 'setup') {
    const [before, now] = [await stored(0, 'typeof'), await stored(step, 'typeof')];
    if (!before) return 'notAtStart';
    const generated = await query(0, 'SELECT name FROM pragma_table_xinfo(:name) WHERE hidden', { name: table.name });
    fields = fields.filter(
      (column, index) => ![before[index], now?.[index]].includes('blob') && !generated.values.flat().includes(column),
    );
    if (fields.length === 0) return 'nothingToSet';
  }
  if (table.document) return { [formatPath([table.name, key])]: tryParseJson(String(valueOf(table.document))) ?? null };
  return Object.fromEntries(fields.map((column) => [formatPath([table.name, key, column]), valueOf(column)]));
}
