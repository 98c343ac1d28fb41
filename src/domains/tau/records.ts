import type { Sql, StateTable } from '../../core/database/types.ts';
import { ToolRefusal, type ToolContext } from '../../core/domain/domain.ts';
import { own, type Json } from '../../core/json.ts';
import { shown } from './arguments.ts';

export function stateTable(table: string): StateTable {
  return { table, document: 'doc' };
}

export function createTable(sql: Sql, table: string): void {
  sql.script(`CREATE TABLE ${table} (id TEXT PRIMARY KEY, doc TEXT NOT NULL)`);
}

/** Runs a `SELECT` over a JSON object's members. It crosses as bytes, since sql.js copies text a character at a time. */
export function withEachMember(sql: Sql, select: string, json: string): void {
  sql.run(`${select} FROM json_each(CAST(:json AS TEXT))`, { json: new TextEncoder().encode(json) });
}

/** SQLite splits the file itself: `JSON.parse` would move ids that look like integers out of the file's order. */
export function loadTable(sql: Sql, table: string, json: string): void {
  createTable(sql, table);
  withEachMember(sql, `INSERT INTO ${table} (id, doc) SELECT key, value`, json);
}

export function notFound(noun: string, id: Json | undefined): never {
  throw new ToolRefusal(`${noun.replaceAll(' ', '_')}_not_found`, `there is no ${noun} ${shown(id)}`);
}

/** Ids are text: as in a Python dict, the number 42 does not find "42". */
export function lookUp<Value>(entries: Record<string, Value>, id: Json | undefined, noun: string): Value {
  return (typeof id === 'string' ? own(entries, id) : undefined) ?? notFound(noun, id);
}

/** All that a read needs of a call's context. */
export type Reading = Pick<ToolContext, 'state'>;

/** One document table, with the type of its records. */
export class Records<Value extends Json> {
  readonly table: string;
  readonly #noun: string;

  constructor(table: string, noun: string) {
    this.table = table;
    this.#noun = noun;
  }

  has({ state }: Reading, id: string): boolean {
    return state.row(this.table, id) !== undefined;
  }

  /** The shared record, which must not be changed. */
  get({ state }: Reading, id: Json | undefined): Value {
    const record = typeof id === 'string' ? state.row(this.table, id) : undefined;
    return (record as Value | undefined) ?? notFound(this.#noun, id);
  }

  entries({ state }: Reading): [id: string, record: Value][] {
    return [...state.rows(this.table)] as [string, Value][];
  }

  all(context: Reading): Value[] {
    return this.entries(context).map(([, record]) => record);
  }

  /** An upsert, since `REPLACE` would move the record to the table's end. */
  put({ sql }: ToolContext, id: string, record: Value): void {
    sql.run(`INSERT INTO ${this.table} (id, doc) VALUES (:id, :doc) ON CONFLICT (id) DO UPDATE SET doc = :doc`, {
      id,
      doc: JSON.stringify(record),
    });
  }

  /** Stores and returns a changed copy. It starts from the state as the call found it, so use it once for a record. */
  update(context: ToolContext, id: Json | undefined, change: (record: Value) => void): Value {
    const record = structuredClone(this.get(context, id));
    change(record);
    this.put(context, id as string, record);
    return record;
  }
}
