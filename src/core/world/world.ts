import type { Database } from '../database/database.ts';
import type { RowWrite, State } from '../database/state.ts';
import { readAppended, readTable } from '../database/table.ts';
import type { Sql } from '../database/types.ts';
import type { ToolContext } from '../domain/domain.ts';
import { jsonEqual } from '../json.ts';
import type { Lang } from '../lang.ts';
import { RehearsalError } from '../problem.ts';
import { journaled, type Connection, type ConnectionPool } from './connection.ts';
import type { Image } from './image.ts';

/** Past this many touched keys, and a good part of their table, one read of it is quicker than one for each. */
const MANY_KEYS = 1000;

/** One live copy of a domain. Triggers journal the keys that each write touches, and only those rows are read again. */
export class World {
  readonly image: Image;
  state: State;
  /** The language that its tools answer in. */
  lang: Lang = 'en';
  private readonly pool: ConnectionPool | undefined;
  private connection: Connection | undefined;
  private writes = 0;
  private isMarked = false;

  /** With no pool, it has a connection of its own, on which each call is really committed. */
  constructor(image: Image, pool?: ConnectionPool) {
    this.image = image;
    this.state = image.state;
    this.pool = pool;
  }

  /** Opened on first use: a run that only reads parsed rows never needs one. */
  get database(): Database {
    return (this.connection ??= this.pool?.lend() ?? journaled(this.image.open(), this.image.stateTables)).database;
  }

  /** Does the work, and `after` on the state that it left, atomically: if either throws, nothing has changed. */
  transact<Value>(
    work: (context: ToolContext) => Value,
    after?: (context: ToolContext) => void,
  ): { value: Value; changes: RowWrite[] } {
    let transaction: Database | undefined;
    let changes: RowWrite[] = [];
    const begin = (): Sql => {
      if (transaction) return transaction;
      transaction = this.database;
      // Reads and failures leave the seed alone, so a run and its reference draw the same numbers for the same writes.
      transaction.reseed(this.writes + 1);
      transaction.run('SAVEPOINT call');
      return transaction;
    };
    const perform = <Result>(part: (context: ToolContext) => Result): Result => {
      let sql: Sql | undefined;
      const result = part({
        state: this.state.with(changes),
        lang: this.lang,
        now: this.image.domain.now,
        oldArithmetic: this.image.oldArithmetic,
        get sql() {
          return (sql = begin());
        },
      });
      if (sql) changes = this.readJournal(sql);
      return result;
    };
    try {
      const value = perform(work);
      if (after) perform(after);
      transaction?.run('RELEASE call');
      this.state = this.state.with(changes);
      if (changes.length > 0) this.writes += 1;
      return { value, changes };
    } catch (error) {
      if (transaction) rollBack(transaction);
      throw error;
    } finally {
      for (const keys of this.connection?.touched ?? []) keys.clear();
    }
  }

  /**
   * Gives a way back to this moment, in place of the last: SQLite is slow to go back past many. Its calls are then no
   * longer committed, which only a domain with a pool cannot tell.
   */
  mark(): () => void {
    const { state, writes, database } = this;
    if (this.isMarked) database.run('RELEASE mark');
    database.run('SAVEPOINT mark');
    this.isMarked = true;
    return () => {
      // Only a release frees the journal.
      for (const verb of ['ROLLBACK TO', 'RELEASE', 'SAVEPOINT']) database.run(`${verb} mark`);
      [this.state, this.writes] = [state, writes];
    };
  }

  close(): void {
    if (this.connection && this.pool) this.pool.takeBack(this.connection);
    else this.connection?.database.close();
    this.connection = undefined;
  }

  private readJournal(sql: Sql): RowWrite[] {
    return this.image.stateTables.flatMap((table, index) => {
      const touched = this.connection!.touched[index]!;
      const whole = touched.size > Math.max(MANY_KEYS, table.rowCount / 4) ? readTable(sql, table) : undefined;
      return [...touched].flatMap(([key, inserted]) => {
        if (typeof key !== 'string') throw new RehearsalError({ ...key, name: table.name });
        const before = this.state.row(table.name, key);
        const appended = inserted > 0 && !whole ? readAppended(sql, table, key, before, inserted) : undefined;
        const value = appended ?? (whole ?? readTable(sql, table, key)).get(key);
        return jsonEqual(value, before) ? [] : [{ table: table.name, key, before, value }];
      });
    });
  }
}

function rollBack(sql: Sql): void {
  try {
    sql.run('ROLLBACK TO call');
    sql.run('RELEASE call');
  } catch {
    // `OR ROLLBACK` and `RAISE(ROLLBACK)` have ended the transaction already.
  }
}
