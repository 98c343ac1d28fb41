import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import type { Field } from '../shape.ts';
import { formatPath, isIndex, parsePath } from './path.ts';
import { isGrouped } from './table.ts';
import type { StateReader, TableInfo } from './types.ts';

/** Checks the table and the column that a path names. `columnAt` says which segment is the column. */
export function pathProblems(tables: TableInfo[], name: string, field: Field, columnAt?: number): Problem[] {
  const path = parsePath(name);
  if (!path) return [{ code: 'bad_path', name, field }];
  const wrong = (index: number, known: string[]): Problem[] => {
    const right = nearest(path[index]!, known);
    return [{ code: 'unknown_path', name, field, nearest: right && formatPath(path.with(index, right)) }];
  };
  const stateTables = tables.filter(({ state }) => state);
  const table = stateTables.find((candidate) => candidate.name === path[0]);
  if (!table)
    return wrong(
      0,
      stateTables.map((candidate) => candidate.name),
    );
  const intoGroup = columnAt === undefined && isGrouped(table) && path.length > 2;
  if (intoGroup && path[2] === 'length' && path.length === 3) return [];
  if (intoGroup && !isIndex(path[2]!)) {
    const right = table.columns.includes(path[2]!) ? path.toSpliced(2, 0, '0') : [...path.slice(0, 2), 'length'];
    return [{ code: 'unknown_path', name, field, nearest: formatPath(right) }];
  }
  const index = columnAt ?? (intoGroup ? 3 : 2);
  if (path.length <= index || (table.document && columnAt === undefined)) return [];
  if (!table.document && !table.columns.includes(path[index]!)) return wrong(index, table.columns);
  return path.length > index + 1
    ? [{ code: 'unknown_path', name, field, nearest: formatPath(path.slice(0, index + 1)) }]
    : [];
}

/** A path into a row that the state lacks, with the same path in the row whose key is nearest. */
export function missingRow(state: StateReader, path: string[]): Problem {
  const key = nearest(
    path[1]!,
    Array.from(state.rows(path[0]!), ([known]) => known),
  );
  const isOther = key !== undefined && key !== path[1];
  return { code: 'unknown_path', name: formatPath(path), nearest: isOther ? formatPath(path.with(1, key)) : undefined };
}

export function hashIgnoreProblems(tables: TableInfo[], hashIgnore: string[] = []): Problem[] {
  return hashIgnore.flatMap((entry, index) => pathProblems(tables, entry, ['hashIgnore', index], 1));
}
