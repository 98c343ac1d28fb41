import { toJsonValue, type Database } from '../database/database.ts';
import { quoteName } from '../database/sql-text.ts';
import type { RowChange, State } from '../database/state.ts';
import { readAppended, readTable } from '../database/table.ts';
import type { Sql } from '../database/types.ts';
import type { ToolContext } from '../domain/domain.ts';
import { jsonEqual } from '../json.ts';
import type { Lang } from '../lang.ts';
import { RehearsalError, type Problem } from '../problem.ts';
import type { Image } from './image.ts';

type FaultyKey = Pick<Problem, 'code'>;
const NULL_KEY: FaultyKey = { code: 'null_key' };
const GARBLED_KEY: FaultyKey = { code: 'garbled_key' };

/** Temporary triggers fire before a domain's own, so a `RAISE(IGNORE)` there cannot hide a write. */
function journalTriggers(image: Image): string {
  const sides = { INSERT: ['NEW'], UPDATE: ['OLD', 'NEW'], DELETE: ['OLD'] };
  return image.stateTables
    .flatMap((table, index) =>
      Object.entries(sides).map(([verb, rows]) => {
        const notes = rows.map((row) => {
          const key = `${row}.${quoteName(table.key[0]!)}`;
          const isReadable = `typeof(${key}) != 'text' OR ${key} = echo(${key})`;
          return `journal(${index}, ${key}, ${Number(verb === 'INSERT')}, ${isReadable})`;
        });
        return `CREATE TEMP TRIGGER "journal ${index} ${verb}" AFTER ${verb} ON main.${quoteName(table.name)}
          BEGIN SELECT ${notes.join(', ')}; END;`;
      }),
    )
    .join('\n');
}

/** One live copy of a domain. Triggers journal the keys that each write touches, and only those rows are read again. */
export class World {
  readonly image: Image;
  state: State;
  /** The language that its tools answer in. */
  lang: Lang = 'en';
  private connection: Database | undefined;
  /** For each table and key, how many rows were inserted; 0 once anything else has happened there. */
  private readonly touched: Map<string | FaultyKey, number>[];
  private writes = 0;

  constructor(image: Image) {
    this.image = image;
    this.state = image.state;
    this.touched = image.stateTables.map(() => new Map());
  }

  /** Opened on first use: a run that only reads parsed rows never needs one. */
  get database(): Database {
    if (this.connection) return this.connection;
    const connection = (this.connection = this.image.open());
    // Text that is not clean UTF-8 comes out of SQLite changed, and as a key could not be looked up again.
    connection.define('echo', (cell) => cell);
    connection.define('journal', (table, cell, isInsert, isReadable) => {
      const keys = this.touched[table as number];
      const key = cell === null ? NULL_KEY : isReadable ? String(toJsonValue(cell)) : GARBLED_KEY;
      const inserted = keys?.get(key);
      keys?.set(key, isInsert && inserted !== 0 ? (inserted ?? 0) + 1 : 0);
      return null;
    });
    connection.script(journalTriggers(this.image));
    return connection;
  }

  /** Does the work atomically: if it throws, nothing has changed. */
  transact<Value>(work: (context: ToolContext) => Value): { value: Value; changes: RowChange[] } {
    let transaction: Database | undefined;
    const begin = (): Sql => {
      if (transaction) return transaction;
      transaction = this.database;
      // Reads and failures leave the seed alone, so a run and its reference draw the same numbers for the same writes.
      transaction.reseed(this.writes + 1);
      transaction.run('BEGIN');
      return transaction;
    };
    try {
      const value = work({
        state: this.state,
        lang: this.lang,
        oldArithmetic: this.image.oldArithmetic,
        get sql() {
          return begin();
        },
      });
      const changes = transaction ? this.readJournal(transaction) : [];
      transaction?.run('COMMIT');
      this.state = this.state.with(changes);
      if (changes.length > 0) this.writes += 1;
      return { value, changes };
    } catch (error) {
      if (transaction) rollBack(transaction);
      throw error;
    } finally {
      for (const keys of this.touched) keys.clear();
    }
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private readJournal(sql: Sql): RowChange[] {
    return this.image.stateTables.flatMap((table, index) =>
      [...this.touched[index]!].flatMap(([key, inserted]) => {
        if (typeof key !== 'string') throw new RehearsalError({ ...key, name: table.name });
        const before = this.state.row(table.name, key);
        const appended = inserted > 0 ? readAppended(sql, table, key, before, inserted) : undefined;
        const value = appended ?? readTable(sql, table, key).get(key);
        return jsonEqual(value, before) ? [] : [{ table: table.name, key, value }];
      }),
    );
  }
}

function rollBack(sql: Sql): void {
  try {
    sql.run('ROLLBACK');
  } catch {
    // `OR ROLLBACK` and `RAISE(ROLLBACK)` have ended the transaction already.
  }
}
