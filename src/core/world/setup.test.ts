import { expect, test } from 'vitest';
import { engine } from '../../testing/engine.ts';
import { problemOf, runOf, smallDomain } from '../../testing/runs.ts';
import { formatPath, parsePath } from '../database/path.ts';

const domain = smallDomain(
  {},
  {
    snapshot: ['items', 'lines', 'log', { table: 'docs', document: 'doc' }],
    schema: `CREATE TABLE items (id TEXT PRIMARY KEY, value DEFAULT 0, label);
      CREATE TABLE lines (item TEXT REFERENCES items, seq INTEGER, text, PRIMARY KEY (item, seq));
      CREATE TABLE log (text);
      CREATE TABLE docs (id INTEGER PRIMARY KEY, doc)`,
    seed: `INSERT INTO items VALUES ('a', 1, 'A'), ('x.y', 2, 'B');
      INSERT INTO lines VALUES ('a', 2, 'two'), ('a', 1, 'one');
      INSERT INTO docs VALUES (1, '{"address": {"zip": "1"}, "tags": ["t"]}')`,
  },
);
const read = async (setup, path) => (await engine.read(runOf([], { setup }, domain), 0, [path]))[0];

test.each([
  [{}, 'log', {}],
  [{}, 'lines.a.0.text', 'one'],
  [{}, 'lines.a.length', 2],
  [{}, 'items.constructor', undefined],
  [{}, 'items.a.label.length', undefined],
  [{ 'items.a.value': 5 }, 'items.a', { id: 'a', value: 5, label: 'A' }],
  [{ 'items.a.label': null }, 'items.a.label', null],
  [{ 'items["x.y"].value': 5 }, 'items["x.y"].value', 5],
  [{ 'items.new': { label: 'N' } }, 'items.new', { id: 'new', value: 0, label: 'N' }],
  [{ 'items.a': { value: 9 } }, 'items.a', { id: 'a', value: 9, label: 'A' }],
  [{ 'items["x.y"]': null }, 'items["x.y"]', undefined],
  [{ 'lines.a.1.text': 'new' }, 'lines.a.1', { item: 'a', seq: 2, text: 'new' }],
  [{ 'lines.a.0': null }, 'lines.a', [{ item: 'a', seq: 2, text: 'two' }]],
  [{ 'lines.a.2': { seq: 3, text: 'three' } }, 'lines.a.2.text', 'three'],
  [{ 'lines.a': [{ seq: 7, text: 'only' }] }, 'lines.a', [{ item: 'a', seq: 7, text: 'only' }]],
  [{ 'items.a': null, 'lines.a': null }, 'lines', {}],
  [{ 'lines.new': [{ seq: 1 }], 'items.new': {} }, 'lines.new.length', 1],
  [{ 'log.4': { text: 'x' } }, 'log', { 4: { text: 'x' } }],
  [{ 'docs.1.address.zip': '2', 'docs.1.tags.1': 'u' }, 'docs.1', { address: { zip: '2' }, tags: ['t', 'u'] }],
  [{ 'docs.2': { fresh: true } }, 'docs.2.fresh', true],
])('after the setup %j, %s is %j', async (setup, path, value) => {
  expect(await read(setup, path)).toEqual(value);
});

test.each([
  [{ 'items.aa.value': 1 }, { code: 'unknown_path', nearest: 'items.a.value', field: ['setup', 'items.aa.value'] }],
  [{ 'items.new': { vaule: 1 } }, { code: 'unknown_column', nearest: 'value' }],
  [{ 'items.a': 5 }, { code: 'setup_failed' }],
  [{ items: {} }, { code: 'setup_failed' }],
  [{ 'items.a': null }, { code: 'setup_failed', detail: 'FOREIGN KEY constraint failed' }],
])('the setup %j is refused', async (setup, problem) => {
  expect(await problemOf(() => read(setup, ''))).toMatchObject(problem);
});

test('a path is written as it is read', () => {
  const segments = ['users', 'a.b', '', '"[0]"', '0'];
  expect(parsePath(formatPath(segments))).toEqual(segments);
  expect(parsePath('notes.o_1[0].note')).toEqual(['notes', 'o_1', '0', 'note']);
  expect(['', 'a..b', 'a.', 'a[b]', 'a["b'].map(parsePath)).toEqual(Array(5).fill(undefined));
});
