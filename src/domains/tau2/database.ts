import type { Sql } from '../../core/database/types.ts';
import { createTable, withEachMember } from '../tau/records.ts';

/** Splits a `db.json` into its tables, parsing it once. Each record of a table in `nulls` gains those fields, as null. */
export function loadDatabase(sql: Sql, json: string, tables: string[], nulls: Record<string, string[]>): void {
  withEachMember(sql, 'CREATE TEMP TABLE parts AS SELECT key AS name, value AS records', json);
  for (const table of tables) {
    const added = nulls[table]?.map((field) => `'$.${field}', NULL`).join(', ');
    createTable(sql, table);
    sql.run(
      `INSERT INTO ${table} (id, doc) SELECT key, ${added ? `json_insert(value, ${added})` : 'value'}
        FROM json_each((SELECT records FROM parts WHERE name = :table))`,
      { table },
    );
  }
  sql.script('DROP TABLE parts');
}
