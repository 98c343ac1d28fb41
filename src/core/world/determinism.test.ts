import { describe, expect, test } from 'vitest';
import { engine } from '../../testing/engine.ts';
import { calling, customer, problemOf, runOf, smallDomain } from '../../testing/runs.ts';
import { toBase64 } from '../base64.ts';
import { Database, loadSqlite } from '../database/database.ts';

/** The result of each call to the tool `t`, and the table `items` after them. */
async function play(tool, calls = [{}], parts = {}) {
  const run = runOf([customer('Go.'), ...calls.map((args) => calling('t', args))], {}, smallDomain({ t: tool }, parts));
  const { outcomes } = await engine.replay(run);
  const [items] = await engine.read(run, Infinity, ['items']);
  engine.close(run.id);
  return { results: outcomes.slice(1).map((outcome) => JSON.parse(outcome.calls[0].result)), items };
}

describe('nothing varies between replays', () => {
  test("the clock reads the domain's now in defaults, the seed, triggers and tools", async () => {
    const { results, items } = await play(
      {
        write: ["INSERT INTO items (id) VALUES ('new')"],
        result: 'SELECT :now AS now, unixepoch() AS epoch, date(:a) AS day',
      },
      [{ a: 'now' }],
      {
        schema: `CREATE TABLE items (id TEXT PRIMARY KEY, value DEFAULT CURRENT_TIMESTAMP);
          CREATE TRIGGER stamp AFTER INSERT ON items WHEN NEW.id = 'new' BEGIN INSERT INTO items VALUES ('trigger', time('now')); END;`,
        seed: "INSERT INTO items VALUES ('seed', date('now', '+1 day'));",
      },
    );
    expect(results).toEqual([{ now: '2026-05-01T10:00:00Z', epoch: 1777629600, day: '2026-05-01' }]);
    expect([items.seed.value, items.new.value, items.trigger.value]).toEqual([
      '2026-05-02',
      '2026-05-01 10:00:00',
      '10:00:00',
    ]);
  });

  test('random numbers are whole, differ from call to call, and are the same in every run', async () => {
    const tool = {
      write: ['INSERT INTO items VALUES (hex(randomblob(4)), random())'],
      result: 'SELECT id, value, typeof(value) AS type FROM items ORDER BY rowid DESC',
    };
    const { results } = await play(tool, [{}, {}], { seed: "INSERT INTO items VALUES ('a', abs(random()) % 1000)" });
    expect(results).toMatchInlineSnapshot(`
      [
        {
          "id": "1F22C555",
          "type": "integer",
          "value": 617789284170829,
        },
        {
          "id": "03F2375C",
          "type": "integer",
          "value": -853410987251581,
        },
      ]
    `);
  });

  test('whole numbers bind as integers however wide, and the rest as they are', async () => {
    const args = [7, 2 ** 40, -(2 ** 53 - 1), 1.5, true, { x: [1] }, null, "'; DROP TABLE items; --"].map((a) => ({
      a,
    }));
    const { results } = await play({ result: "SELECT typeof(:a) || ' ' || coalesce(:a, '') AS text" }, args);
    expect(results.map(({ text }) => text)).toEqual([
      'integer 7',
      'integer 1099511627776',
      'integer -9007199254740991',
      'real 1.5',
      'integer 1',
      'text {"x":[1]}',
      'null ',
      "text '; DROP TABLE items; --",
    ]);
  });
});

describe('a domain is refused by name', () => {
  const writing = (statement) => [{ t: { write: [statement] } }, {}];
  const seeded = (seed, schema = 'CREATE TABLE items (id PRIMARY KEY, value)') => [{}, { seed, schema }];
  const withTable = (statement, schema) => [
    { t: { write: [statement] } },
    { schema: `${smallDomain().schema} ${schema}` },
  ];
  test.each([
    ['statement_refused', 'COMMIT', writing('DELETE FROM items; COMMIT')],
    ['statement_refused', 'ATTACH', writing("/* x */ attach ':memory:' AS other")],
    ['statement_refused', 'PRAGMA', writing('PRAGMA foreign_keys = OFF')],
    ['statement_refused', 'DROP', writing('DROP TABLE items')],
    ['statement_refused', 'SAVEPOINT', writing('SAVEPOINT s')],
    ['statement_refused', 'VACUUM', seeded('VACUUM')],
    ['parameter_style', '@a', writing('UPDATE items SET value = @a')],
    ['parameter_style', '$a', writing("UPDATE items SET value = json_extract($a, '$.x')")],
    ['parameter_style', '?', writing('UPDATE items SET value = ?')],
    ['unknown_argument', 'c', writing('UPDATE items SET value = :c')],
    ['local_time', "'localtime'", writing("UPDATE items SET value = datetime('now', 'localtime')")],
    ['local_time', "'UTC'", seeded('', "CREATE TABLE items (id PRIMARY KEY, value DEFAULT (date('now', 'UTC')))")],
    ['write_outside_state', 'log', withTable('DELETE FROM log', 'CREATE TABLE log (x)')],
    [
      'write_outside_state',
      'log',
      withTable('DELETE FROM items', 'CREATE TABLE log (x REFERENCES items ON DELETE CASCADE)'),
    ],
    [
      'write_outside_state',
      'log',
      withTable(
        'DELETE FROM items',
        'CREATE TABLE log (x); CREATE TRIGGER t AFTER DELETE ON items BEGIN INSERT INTO log VALUES (1); END',
      ),
    ],
    ['virtual_table', 'words', withTable("INSERT INTO words VALUES ('x')", 'CREATE VIRTUAL TABLE words USING fts3(x)')],
    ['virtual_table', 'items', seeded('', 'CREATE VIRTUAL TABLE items USING fts3(x)')],
    ['unknown_table', 'items', seeded('', 'CREATE TABLE item (x)')],
    ['null_key', 'items', seeded('INSERT INTO items VALUES (NULL, 1)')],
    ['colliding_keys', 'items', seeded("INSERT INTO items VALUES (1, 1), ('1', 2)")],
    ['unsafe_integer', 'value', seeded('INSERT INTO items VALUES (1, 9007199254740993)')],
    ['infinite_number', 'value', seeded('INSERT INTO items VALUES (1, 9e999)')],
    ['bad_document', 'items', [{}, { snapshot: [{ table: 'items', document: 'id' }] }]],
    ['unknown_path', 'items.vaule', [{}, { hashIgnore: ['items.vaule'] }]],
  ])('%s: %s', async (code, name, [tools, parts]) => {
    expect(await problemOf(() => engine.describe(smallDomain(tools, parts)))).toMatchObject({ code, name });
  });

  test('a fault in the seed names its line', async () => {
    const seed = "INSERT INTO items VALUES ('a', 1);\n\nINSERT INTO itmes VALUES ('b', 2);";
    expect(await problemOf(() => engine.describe(smallDomain({}, { seed })))).toMatchObject({
      code: 'sql_error',
      field: ['seed'],
      line: 3,
    });
  });
});

test.each([
  ['null_key', 'INSERT INTO items VALUES (NULL, 1)', {}],
  ['garbled_key', 'INSERT INTO items VALUES (:a, 1)', { a: '\ufeffc' }],
  ['unsafe_integer', 'UPDATE items SET value = 9007199254740993', {}],
  ['unsafe_integer', 'UPDATE items SET value = :a', { a: 2 ** 60 }],
  ['infinite_number', 'UPDATE items SET value = 1e308 * 10', {}],
  ['local_time', "UPDATE items SET value = datetime('now', :a)", { a: 'localtime' }],
])('a call that meets %s fails, and changes nothing', async (name, statement, args) => {
  const { results, items } = await play({ write: ["DELETE FROM items WHERE id = 'b'", statement] }, [args]);
  expect(results).toEqual([{ error: 'sql_error', message: expect.stringContaining(name) }]);
  expect(items).toEqual({ a: { id: 'a', value: 1 }, b: { id: 'b', value: 2 } });
});

test('a domain starts from a SQLite file, also one that was left in WAL mode', async () => {
  const file = new Database(await loadSqlite(), '2026-01-01T00:00:00Z');
  file.script("CREATE TABLE items (id TEXT PRIMARY KEY, value); INSERT INTO items VALUES ('a', x'00FF')");
  const bytes = file.finish();
  // The header's two format versions.
  bytes.set([2, 2], 18);
  const { items } = await play({ write: ["INSERT INTO items VALUES ('b', 1)"] }, [{}], {
    database: toBase64(bytes),
    schema: '',
    seed: '',
  });
  expect(items).toEqual({ a: { id: 'a', value: '00ff' }, b: { id: 'b', value: 1 } });
});
