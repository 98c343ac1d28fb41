import type { Sql, ToolContext } from '../domain/domain.ts';
import { jsonEqual } from '../json.ts';
import { RehearsalError } from '../problem.ts';
import { toJsonValue, type Database } from './database.ts';
import type { Image } from './image.ts';
import { quoteName } from './sql-text.ts';
import type { RowChange, State } from './state.ts';
import { readTable } from './table.ts';

/** Temporary triggers fire before a domain's own, so a `RAISE(IGNORE)` there cannot hide a write. */
function journalTriggers(image: Image): string {
  const sides = { INSERT: ['NEW'], UPDATE: ['OLD', 'NEW'], DELETE: ['OLD'] };
  return image.stateTables
    .flatMap((table, index) =>
      Object.entries(sides).map(([verb, rows]) => {
        const notes = rows.map((row) => `journal(${index}, ${row}.${quoteName(table.key[0]!)})`);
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
  private connection: Database | undefined;
  private readonly touched: Set<string | null>[];
  private writes = 0;

  constructor(image: Image) {
    this.image = image;
    this.state = image.state;
    this.touched = image.stateTables.map(() => new Set());
  }

  /** Opened on first use: a run that only reads parsed rows never needs one. */
  get database(): Database {
    if (this.connection) return this.connection;
    const connection = (this.connection = this.image.open());
    connection.define('journal', (table, key) => {
      this.touched[table as number]?.add(key === null ? null : String(toJsonValue(key)));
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
      [...this.touched[index]!].flatMap((key) => {
        if (key === null) throw new RehearsalError({ code: 'null_key', name: table.name });
        const value = readTable(sql, table, key).get(key);
        return jsonEqual(value, this.state.row(table.name, key)) ? [] : [{ table: table.name, key, value }];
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
