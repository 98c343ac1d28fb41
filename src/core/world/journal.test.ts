import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDelta, plainHash, plainSnapshot } from '../../testing/plain.ts';
import { calling, customer, smallDomain } from '../../testing/runs.ts';
import { executeCall } from './execute-call.ts';
import { domainFromSource } from '../domain/from-source.ts';
import { Replay } from '../run/replay.ts';
import { diffStates } from '../database/delta.ts';
import { loadImage } from './image.ts';
import { World } from './world.ts';

/** Each kind of table: its definition, and a key and a value made of the arguments `a` and `b`. */
const TABLES = {
  single: { columns: '(k TEXT PRIMARY KEY NOT NULL, v UNIQUE)' },
  numbered: { columns: '(k INTEGER PRIMARY KEY AUTOINCREMENT, v)', key: 'length(:a)' },
  untyped: { columns: '(k PRIMARY KEY, v)' },
  keyless: { columns: '(k, v)' },
  compact: { columns: '(k TEXT PRIMARY KEY, v) WITHOUT ROWID' },
  nocase: { columns: '(k TEXT PRIMARY KEY COLLATE NOCASE, v)' },
  blobs: { columns: '(k BLOB PRIMARY KEY, v)', key: 'CAST(:a AS BLOB)' },
  pairs: { columns: '(k TEXT, v, PRIMARY KEY (k, v))' },
  nocase_pairs: { columns: '(k TEXT COLLATE NOCASE, v, PRIMARY KEY (k, v)) WITHOUT ROWID' },
  documents: { columns: '(k TEXT PRIMARY KEY, v)', value: "json_object('x', :b, 'list', json_array(:a, :b))" },
  children: { columns: '(k TEXT REFERENCES single ON DELETE CASCADE ON UPDATE CASCADE, v, PRIMARY KEY (k, v))' },
};

const TRIGGERS = `
  CREATE TRIGGER audit AFTER UPDATE ON single BEGIN INSERT INTO keyless VALUES (OLD.k, NEW.v); END;
  CREATE TRIGGER mirror AFTER DELETE ON nocase BEGIN DELETE FROM pairs WHERE k = OLD.k; END;
  CREATE TRIGGER hide AFTER INSERT ON compact WHEN NEW.v = 1 BEGIN SELECT RAISE(IGNORE); END;
  CREATE TRIGGER hide_update AFTER UPDATE ON pairs BEGIN SELECT RAISE(IGNORE); END;
  CREATE TRIGGER skip BEFORE DELETE ON untyped WHEN OLD.v = 2 BEGIN SELECT RAISE(IGNORE); END;
  CREATE TRIGGER veto AFTER INSERT ON numbered WHEN NEW.v = 3 BEGIN SELECT RAISE(ROLLBACK, 'no'); END;`;

const tools = Object.fromEntries(
  Object.entries(TABLES).flatMap(([table, { key = ':a', value = ':b' }]) => {
    const into = `INTO ${table} VALUES (${key}, ${value})`;
    const rekey = `${table} SET k = ${key.replace(':a', ':b')} WHERE k = ${key}`;
    const writes = {
      insert: [`INSERT ${into}`],
      insert_two: [`INSERT ${into}`, `INSERT OR IGNORE INTO ${table} VALUES (${key}, 2)`],
      replace: [`REPLACE ${into}`],
      rollback: ["UPDATE keyless SET v = 'lost'", `INSERT OR ROLLBACK ${into}`],
      update: [`UPDATE ${table} SET v = ${value} WHERE k = ${key}`],
      update_all: [`UPDATE OR FAIL ${table} SET v = ${value}`],
      rekey: [`UPDATE ${rekey}`],
      rekey_over: [`UPDATE OR REPLACE ${rekey}`],
      remove: [`DELETE FROM ${table} WHERE k = ${key}`],
      clear: [`DELETE FROM ${table}`],
      fail_late: [`DELETE FROM ${table}`, "SELECT json('not json')"],
    };
    return Object.entries(writes).map(([verb, write]) => [`${table}-${verb}`, { write }]);
  }),
);

const image = await loadImage(
  domainFromSource(
    smallDomain(tools, {
      snapshot: Object.keys(TABLES).map((table) => (table === 'documents' ? { table, document: 'v' } : table)),
      schema:
        Object.entries(TABLES)
          .map(([name, { columns }]) => `CREATE TABLE ${name} ${columns};`)
          .join('') + TRIGGERS,
      seed: Object.entries(TABLES)
        .flatMap(([name, { key = ':a' }]) =>
          ["'a'", "'bb'"].map(
            (text, index) => `INSERT INTO ${name} VALUES (${key.replace(':a', text)}, ${index + 1});`,
          ),
        )
        .join(''),
    }),
  ),
);

const key = fc.constantFrom(
  'a',
  'a',
  'A',
  'bb',
  '10',
  '9',
  10,
  1.5,
  2 ** 40,
  '',
  'a.b',
  '订单😀',
  '__proto__',
  'a\0b',
  '\ud800',
  null,
);
const value = fc.oneof(key, fc.constantFrom(1, 2, 3, 0.1 + 0.2, 0.3, -0.5, 'line\nbreak'));
const callsOn = (tables) =>
  fc.array(
    fc.tuple(fc.constantFrom(...Object.keys(tools).filter((name) => tables.includes(name.split('-')[0]))), key, value),
    { minLength: 1, maxLength: 25, size: 'max' },
  );
// Calls that stay on a few tables meet each other's rows.
const calls = fc.subarray(Object.keys(TABLES), { minLength: 1, maxLength: 3 }).chain(callsOn);
const hashIgnore = fc.subarray(['single.v', 'pairs.v', 'keyless', 'documents.x']);
const byPath = (changes) => Object.fromEntries(changes.map((change) => [JSON.stringify(change.path), change]));
const rounded = (changes) =>
  JSON.parse(JSON.stringify(byPath(changes), (_, item) => (item === 0.1 + 0.2 ? 0.3 : item)));

test('the journal gives the plain delta and hash after any calls, and at every step of a rewind', () => {
  let changed = 0;
  fc.assert(
    fc.property(calls, hashIgnore, (sequence, ignored) => {
      const plain = new World(image);
      const replay = new Replay(image);
      const snapshots = [plainSnapshot(plain.database, image.stateTables)];
      replay.push(customer('Go.'));
      for (const [tool, a, b] of sequence) {
        const event = calling(tool, { a, b });
        const { error } = executeCall(plain, event.calls[0]);
        snapshots.push(plainSnapshot(plain.database, image.stateTables));
        if (error) expect(plainDelta(snapshots.at(-2), snapshots.at(-1))).toEqual([]);
        replay.push(event);
      }
      const scope = image.scope(ignored);
      for (const [index, snapshot] of [...snapshots.entries()].reverse()) {
        const state = replay.stateAt(index + 1);
        const delta = diffStates(replay.start, state);
        const hash = image.hasher.hash(state, scope);
        expect(hash).toBe(plainHash(snapshot, ignored));
        expect(rounded(delta)).toEqual(rounded(plainDelta(snapshots[0], snapshot)));
        expect(hash === image.hasher.hash(replay.start, scope)).toBe(
          !delta.some(({ path }) => scope.includesPath(path)),
        );
        changed += Number(delta.length > 0);
      }
      plain.close();
      replay.close();
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(changed).toBeGreaterThan(2000);
});

test('a group that grows at its end keeps the rows that it had, and does not read them again', () => {
  const world = new World(image);
  const [first] = world.state.row('pairs', 'a');
  executeCall(world, calling('pairs-insert', { a: 'a', b: 5 }).calls[0]);
  expect(world.state.row('pairs', 'a')).toEqual([first, { k: 'a', v: 5 }]);
  expect(world.state.row('pairs', 'a')[0]).toBe(first);
  world.close();
});

test('a write to most of a large table gives the state that a plain reading does', async () => {
  const write = [
    'UPDATE items SET value = value + id % 2',
    'DELETE FROM items WHERE id = 2',
    'UPDATE items SET id = 0 WHERE id = 4',
  ];
  const seed =
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 3000) INSERT INTO items SELECT i, 0 FROM n';
  const world = new World(await loadImage(domainFromSource(smallDomain({ all: { write } }, { seed }))));
  expect(executeCall(world, { tool: 'all', args: '{}' }).changes).toHaveLength(1503);
  expect(world.state.snapshot().items).toEqual(
    Object.fromEntries(world.database.rows('SELECT * FROM items').map((row) => [row.id, row])),
  );
});
