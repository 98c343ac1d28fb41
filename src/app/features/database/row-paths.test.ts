import { expect, test } from 'vitest';
import { engine } from '../../../testing/engine.ts';
import { calling, runOf, smallDomain } from '../../../testing/runs.ts';
import { rowPaths, tableOf } from './row-paths.ts';

const domain = smallDomain(
  { bill: { write: ['INSERT INTO invoices (id, customer_id, total) VALUES (9, 3, 90)'] } },
  {
    snapshot: ['customers', 'invoices', 'lines'],
    schema: `CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);
      CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer_id, total, scan BLOB, twice AS (total * 2));
      CREATE TABLE lines (invoice_id, position, item, PRIMARY KEY (invoice_id, position));`,
    seed: `INSERT INTO customers VALUES (3, 'Shop');
      INSERT INTO invoices VALUES (1, 3, 10, x'00ff'), (3, 2, 30, NULL);
      INSERT INTO lines VALUES (1, 1, 'pen');`,
  },
);
const run = runOf([calling('bill')], {}, domain);

async function use(sql, as) {
  const query = (...args) => engine.query(run, ...args);
  const { columns, values } = await query(Infinity, sql);
  const { table, refusal } = tableOf((await engine.describe(domain)).tables, columns);
  return refusal ?? rowPaths({ table, columns, row: values[0], sql, step: Infinity }, as, query);
}

const JOIN = 'FROM customers c JOIN invoices i ON i.customer_id = c.id WHERE i.id = 1';

test.each([
  [`SELECT * ${JOIN}`, 'setup', 'mixed'],
  [`SELECT c.id, i.total ${JOIN}`, 'setup', 'notStored'],
  [`SELECT c.id, i.total ${JOIN}`, 'expected', 'notStored'],
  [`SELECT i.id, i.total ${JOIN}`, 'setup', { 'invoices.1.total': 10 }],
  ['SELECT * FROM invoices WHERE id = 1', 'setup', { 'invoices.1.customer_id': 3, 'invoices.1.total': 10 }],
  ['SELECT id, scan, twice FROM invoices WHERE id = 1', 'setup', 'nothingToSet'],
  ['SELECT id, twice FROM invoices WHERE id = 1', 'expected', { 'invoices.1.twice': 20 }],
  ['SELECT id, total FROM invoices WHERE id = 9', 'setup', 'notAtStart'],
  ['SELECT id, total FROM invoices WHERE id = 9', 'expected', { 'invoices.9.total': 90 }],
  ['UPDATE invoices SET total = 5 WHERE id = 3 RETURNING id, total', 'setup', { 'invoices.3.total': 5 }],
  ['SELECT * FROM lines', 'setup', 'groupedKey'],
])('%s, as %s', async (sql, as, expected) => expect(await use(sql, as)).toEqual(expected));
