import { toJsonValue, type Database } from '../database/database.ts';
import { quoteName } from '../database/sql-text.ts';
import type { TableInfo } from '../database/types.ts';
import type { Problem } from '../problem.ts';

type FaultyKey = Pick<Problem, 'code'>;
const NULL_KEY: FaultyKey = { code: 'null_key' };
const GARBLED_KEY: FaultyKey = { code: 'garbled_key' };

/** A connection to a copy of a seeded database, whose triggers journal the keys that each write touches. */
export interface Connection {
  database: Database;
  /** For each table and key, how many rows were inserted; 0 once anything else has happened there. */
  touched: Map<string | FaultyKey, number>[];
}

/** Temporary triggers fire before a domain's own, so a `RAISE(IGNORE)` there cannot hide a write. */
function journalTriggers(tables: readonly TableInfo[]): string {
  const sides = { INSERT: ['NEW'], UPDATE: ['OLD', 'NEW'], DELETE: ['OLD'] };
  return tables
    .flatMap((table, index) =>
      Object.entries(sides).map(([verb, rows]) => {
        const notes = rows.map((row) => {
          const key = `${row}.${quoteName(table.key[0]!)}`;
          const isAscii = `length(${key}) = octet_length(${key}) AND ${key} NOT GLOB '*[^ -~]*'`;
          const isReadable = `CASE WHEN typeof(${key}) != 'text' OR ${isAscii} THEN 1 ELSE ${key} = echo(${key}) END`;
          const note = `journal(${index}, ${key}, ${Number(verb === 'INSERT')}, ${isReadable})`;
          if (verb !== 'UPDATE' || row === 'OLD') return note;
          // A call out of SQLite is slow, and most updates keep their key.
          const old = `OLD.${quoteName(table.key[0]!)}`;
          return `CASE WHEN ${key} IS NOT ${old} COLLATE BINARY OR typeof(${key}) != typeof(${old}) THEN ${note} END`;
        });
        return `CREATE TEMP TRIGGER "journal ${index} ${verb}" AFTER ${verb} ON main.${quoteName(table.name)}
          BEGIN SELECT ${notes.join(', ')}; END;`;
      }),
    )
    .join('\n');
}

export function journaled(database: Database, tables: readonly TableInfo[]): Connection {
  const touched: Connection['touched'] = tables.map(() => new Map());
  // Text that is not clean UTF-8 comes out of SQLite changed, and as a key could not be looked up again.
  database.define('echo', (cell) => cell);
  database.define('journal', (table, cell, isInsert, isReadable) => {
    const keys = touched[table as number];
    const key = cell === null ? NULL_KEY : isReadable ? String(toJsonValue(cell)) : GARBLED_KEY;
    const inserted = keys?.get(key);
    keys?.set(key, isInsert && inserted !== 0 ? (inserted ?? 0) + 1 : 0);
    return null;
  });
  database.script(journalTriggers(tables));
  return { database, touched };
}

const SPARE_CONNECTIONS = 8;

/** Connections that serve one run after another. Each loan is one transaction, which is rolled back at its end. */
export class ConnectionPool {
  private readonly connect: () => Connection;
  private spare: Connection[] = [];

  constructor(connect: () => Connection) {
    this.connect = connect;
  }

  lend(): Connection {
    const connection = this.spare.pop() ?? this.connect();
    connection.database.reseed(0);
    connection.database.run('BEGIN');
    return connection;
  }

  takeBack(connection: Connection): void {
    if (this.spare.length >= SPARE_CONNECTIONS) return connection.database.close();
    try {
      connection.database.run('ROLLBACK');
      this.spare.push(connection);
    } catch {
      connection.database.close();
    }
  }

  close(): void {
    for (const { database } of this.spare.splice(0)) database.close();
  }
}
