import type { Json, JsonObject } from '../json.ts';
import { sum } from '../sum.ts';

export type Row = JsonObject;

export type Params = Record<string, Json | Uint8Array>;

/** A connection. Parameters are bound by name: `:order_id` takes `params.order_id`, or NULL. */
export interface Sql {
  rows(statement: string, params?: JsonObject, limit?: number): Row[];
  /** Bytes are bound as a BLOB. */
  run(statement: string, params?: Params): void;
  /** Runs any number of statements, as a schema or a seed has them. */
  script(statements: string): void;
}

/** The snapshot's rows, already parsed. They are shared between runs: copy one before changing it. */
export interface StateReader {
  row(table: string, key: string): Json | undefined;
  /** In the order in which they were stored. */
  rows(table: string): Iterable<[key: string, row: Json]>;
}

/** A table that is state. With `document`, a row's value is the parsed JSON of that column. */
export type StateTable = string | { table: string; document: string };

export interface TableInfo {
  name: string;
  columns: string[];
  /** The primary key's columns, or `rowid`. */
  key: string[];
  /** Whether it is part of the snapshot. */
  state: boolean;
  document?: string;
  rowCount: number;
}

export const rowsIn = (tables: readonly TableInfo[]): number => sum(tables.map(({ rowCount }) => rowCount));
