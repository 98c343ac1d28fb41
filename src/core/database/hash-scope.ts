import { canonicalJson, isObject, type Json, type JsonObject } from '../json.ts';
import { parsePath } from './path.ts';
import { isGrouped } from './table.ts';
import type { TableInfo } from './types.ts';

/** Which parts of a snapshot count towards its hash, given a `hashIgnore` list of `table` and `table.column`. */
export class HashScope {
  /** The same for any two scopes that leave out the same things. */
  readonly id: string;
  private readonly tables: readonly TableInfo[];
  private readonly ignored: string[][];

  constructor(tables: readonly TableInfo[], hashIgnore: readonly string[]) {
    const entries = [...new Set(hashIgnore)].sort();
    this.id = JSON.stringify(entries);
    this.tables = tables;
    this.ignored = entries.map((entry) => parsePath(entry) ?? []);
  }

  includesTable(table: string): boolean {
    return !this.ignored.some((entry) => entry.length === 1 && entry[0] === table);
  }

  ignoredColumns(table: string): string[] {
    return this.ignored.flatMap(([name, column]) => (name === table && column !== undefined ? [column] : []));
  }

  /** The column that a path lies in, if it reaches as deep as one. */
  columnOf(path: readonly string[]): string | undefined {
    return path[this.isGrouped(path[0]!) ? 3 : 2];
  }

  includesPath(path: readonly string[]): boolean {
    const column = this.columnOf(path);
    return this.includesTable(path[0]!) && (column === undefined || !this.ignoredColumns(path[0]!).includes(column));
  }

  /** A function that drops the ignored columns from a value of this table. */
  stripper(table: string): (value: Json) => Json {
    const columns = this.ignoredColumns(table);
    if (columns.length === 0) return (value) => value;
    const strip = (row: Json): Json =>
      isObject(row) ? Object.fromEntries(Object.entries(row).filter(([column]) => !columns.includes(column))) : row;
    return this.isGrouped(table) ? (rows) => (rows as Json[]).map(strip) : strip;
  }

  /** A function that gives the canonical JSON of a value of this table. Fixed columns are sorted once, not for each row. */
  writer(name: string): (value: Json) => string {
    const table = this.tables.find((candidate) => candidate.name === name)!;
    const strip = this.stripper(name);
    if (table.document || isGrouped(table)) return (value) => canonicalJson(strip(value));
    const ignored = this.ignoredColumns(name);
    const columns = table.columns.filter((column) => !ignored.includes(column)).sort();
    const leads = columns.map((column, index) => `${index ? ',' : ''}${JSON.stringify(column)}:`);
    return (row) => {
      let text = '{';
      for (let index = 0; index < columns.length; index++)
        text += leads[index] + canonicalJson((row as JsonObject)[columns[index]!]!);
      return `${text}}`;
    };
  }

  private isGrouped(name: string): boolean {
    return this.tables.some((table) => table.name === name && isGrouped(table));
  }
}
