import initSqlJs, {
  type Database as Handle,
  type SqlJsConfig,
  type SqlJsStatic,
  type SqlValue,
  type Statement,
} from 'sql.js';
import { own, type Json } from '../json.ts';
import { RehearsalError, toProblem } from '../problem.ts';
import { seededRandom, withClock } from './determinism.ts';
import { registerOldFunctions, withoutWarnings } from './old-functions.ts';
import { castToIntegers, lineOfFault, makeRepeatable, parameterNames } from './sql-text.ts';
import type { Params, Row, Sql } from './types.ts';

let sqlite: Promise<SqlJsStatic> | undefined;

/** A browser says on its first call where the WebAssembly comes from; Node finds it unaided. */
export function loadSqlite(config?: SqlJsConfig): Promise<SqlJsStatic> {
  return (sqlite ??= initSqlJs({ ...config, useOldExtensionFunctions: false } as SqlJsConfig));
}

// Without recursive triggers, REPLACE deletes a row unseen. The others spare in-memory files their bookkeeping.
const PRAGMAS = `PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON;
  PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY`;

/** A script can make any number of different ones. */
const STATEMENTS_KEPT = 2000;

export function toJsonValue(value: SqlValue): Json {
  if (!(value instanceof Uint8Array)) return value;
  return Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function toSqlValue(name: string, value: Params[string] | undefined): SqlValue {
  if (value === undefined || value === null) return null;
  if (value instanceof Uint8Array) return value;
  if (typeof value === 'object') return JSON.stringify(value);
  if (typeof value === 'string') return value;
  if (!Number.isFinite(Number(value))) throw new RehearsalError({ code: 'infinite_number', name });
  if (Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER) throw new RehearsalError({ code: 'unsafe_integer', name });
  return Number(value);
}

/** A huge float is kept exactly; a huge integer or an infinity would not be. */
function refuseInexact(statement: Statement, index: number, name: string): void {
  const exact: unknown = (statement as { get(params: null, config: object): unknown[] }).get(null, {
    useBigInt: true,
  })[index];
  if (typeof exact === 'bigint') throw new RehearsalError({ code: 'unsafe_integer', name });
  if (!Number.isFinite(exact)) throw new RehearsalError({ code: 'infinite_number', name });
}

interface Prepared {
  statement: Statement;
  columns: string[];
}

/** One connection, on which the same statements always give the same results. */
export class Database implements Sql {
  private readonly handle: Handle;
  private readonly now: string;
  private readonly oldArithmetic: boolean;
  private readonly statements = new Map<string, Prepared>();
  private readonly parameters = new Map<string, string[]>();
  private random = seededRandom(0);

  constructor(module: SqlJsStatic, now: string, bytes?: Uint8Array, oldArithmetic = false) {
    this.now = now;
    this.handle = new module.Database(bytes);
    this.oldArithmetic = oldArithmetic;
    if (oldArithmetic) registerOldFunctions(module, this.handle);
    this.define('random', () => (this.random() | 0) * 2 ** 20 + (this.random() >>> 12));
    this.define('randomblob', (length) => new Uint8Array(Math.max(1, Number(length))).map(() => this.random() >>> 24));
    try {
      this.script(PRAGMAS);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  define(name: string, body: (...args: SqlValue[]) => SqlValue): void {
    this.handle.create_function(name, body);
  }

  reseed(seed: number): void {
    this.random = seededRandom(seed);
  }

  script(statements: string): void {
    const text = makeRepeatable(statements);
    let done = 0;
    try {
      this.guarded(() => {
        for (const statement of this.handle.iterateStatements(text)) {
          while (statement.step());
          done += statement.getSQL().length;
        }
      });
    } catch (error) {
      const problem = toProblem(error);
      throw new RehearsalError({ ...problem, line: lineOfFault(text, done, problem.detail) });
    }
  }

  run(statement: string, params?: Params): void {
    this.grid(statement, params);
  }

  rows(sql: string, params?: Params, limit?: number): Row[] {
    const { columns, values } = this.grid(sql, params, limit);
    // Copying a template makes even `__proto__` an ordinary column.
    const template: Row = Object.fromEntries(columns.map((column) => [column, null]));
    return values.map((cells) => {
      const row = { ...template };
      for (let index = 0; index < cells.length; index++) row[columns[index]!] = cells[index]!;
      return row;
    });
  }

  /** Unlike `rows`, it keeps columns that share a name, and names them when there are no rows. */
  grid(sql: string, params: Params = {}, limit = Infinity): { columns: string[]; values: Json[][] } {
    return this.guarded(() => {
      const { statement, columns } = this.bind(sql, params);
      try {
        const values: Json[][] = [];
        while (values.length < limit && statement.step()) {
          const cells: (SqlValue | Json)[] = statement.get();
          for (let index = 0; index < cells.length; index++) {
            const cell = cells[index] as SqlValue;
            if (typeof cell === 'object') cells[index] = toJsonValue(cell);
            else if (typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER) {
              refuseInexact(statement, index, columns[index]!);
            }
          }
          values.push(cells as Json[]);
        }
        return { columns, values };
      } finally {
        statement.reset();
      }
    });
  }

  /** Closes the connection and returns its content as a SQLite file. */
  finish(): Uint8Array {
    const bytes = this.handle.export();
    this.close();
    return bytes;
  }

  close(): void {
    this.handle.close();
  }

  private bind(sql: string, params: Params): Prepared {
    if (this.parameters.size > STATEMENTS_KEPT) this.forgetStatements();
    let names = this.parameters.get(sql);
    if (!names) this.parameters.set(sql, (names = parameterNames(sql)));
    const values: Record<string, SqlValue> = {};
    const wideIntegers: string[] = [];
    for (const name of names) {
      const value = (values[`:${name}`] = name === 'now' ? this.now : toSqlValue(name, own(params, name)));
      if (typeof value === 'number' && Number.isInteger(value) && value !== (value | 0)) wideIntegers.push(name);
    }
    const text = wideIntegers.length > 0 ? castToIntegers(sql, wideIntegers) : sql;
    let prepared = this.statements.get(text);
    if (!prepared) {
      const statement = this.handle.prepare(makeRepeatable(text));
      this.statements.set(text, (prepared = { statement, columns: statement.getColumnNames() }));
    }
    prepared.statement.bind(values);
    return prepared;
  }

  private forgetStatements(): void {
    for (const { statement } of this.statements.values()) statement.free();
    this.statements.clear();
    this.parameters.clear();
  }

  private guarded<Result>(work: () => Result): Result {
    try {
      return withClock(Date.parse(this.now), this.oldArithmetic ? () => withoutWarnings(work) : work);
    } catch (error) {
      if (error instanceof RehearsalError) throw error;
      throw new RehearsalError({ code: 'sql_error', detail: error instanceof Error ? error.message : String(error) });
    }
  }
}
