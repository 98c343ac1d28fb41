import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { call, smallDomain } from '../../testing/runs.ts';
import { openWorld } from '../run/open-world.ts';
import { unguarded } from '../run/played-call.ts';
import { executeCall } from './execute-call.ts';
import { loadImage } from './image.ts';
import { World } from './world.ts';

const imageOf = async (tools, parts) => loadImage(await domainFinder()(smallDomain(tools, parts)));
const TOOLS = {
  add: {
    write: ['INSERT INTO items VALUES (:a, random())', 'INSERT INTO log (item) VALUES (:a)'],
    result: 'SELECT max(n) AS n FROM log',
  },
  drop: { write: ['DELETE FROM items WHERE id = :a'] },
  read: { result: 'SELECT group_concat(id || value) AS items, random() AS r FROM items' },
};
const schema = `CREATE TABLE items (id TEXT PRIMARY KEY, value);
  CREATE TABLE log (n INTEGER PRIMARY KEY AUTOINCREMENT, item REFERENCES items (id));`;

test('runs on lent connections, in any interleaving, give what each gives on its own', async () => {
  const image = await imageOf(TOOLS, { schema, snapshot: ['items', 'log'] });
  expect(image.pool).toBeDefined();
  const step = fc.tuple(fc.nat(2), fc.constantFrom('add', 'drop', 'read', 'end'), fc.constantFrom('a', 'b', 'c', 'd'));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      const pair = () => [new World(image, image.pool), new World(image)];
      const pairs = [pair(), pair(), pair()];
      for (const [index, tool, a] of steps) {
        const [lent, own] = pairs[index].map((world) =>
          tool === 'end' ? world.close() : executeCall(world, call(tool, { a })),
        );
        if (tool === 'end') pairs[index] = pair();
        expect(lent).toEqual(own);
      }
      for (const world of pairs.flat()) world.close();
    }),
    { seed: 1 },
  );
});

test('a setup borrows a connection once it has been committed, and foreign keys still hold', async () => {
  const image = await imageOf(TOOLS, { schema, snapshot: ['items', 'log'] });
  const lend = vi.spyOn(image.pool, 'lend');
  const play = (setup) => {
    const world = openWorld(image, { setup }, unguarded);
    const results = [call('drop', { a: 'z' }), call('add', { a: 'y' })].map((each) => executeCall(world, each));
    world.close();
    return results;
  };
  const childFirst = { 'log.1': { item: 'z' }, 'items.z': { value: 1 } };
  const first = play(childFirst);
  expect([first[0].error, first[1].error, lend.mock.calls.length]).toEqual(['sql_error', undefined, 0]);
  expect(play(childFirst)).toEqual(first);
  expect(lend).toHaveBeenCalledOnce();
  const orphan = () => play({ 'log.1': { item: 'nobody' } });
  expect(orphan).toThrow(/setup_failed/);
  expect(orphan).toThrow(/setup_failed/);
});

test.each([
  ['a deferred foreign key', {}, schema.replace('(id));', '(id) DEFERRABLE INITIALLY DEFERRED);')],
  ['a conflict that rolls back', { put: { write: ["INSERT OR ROLLBACK INTO items VALUES ('a', 1)"] } }, schema],
  ['a connection’s counter', { count: { result: 'SELECT total_changes\n() AS n' } }, schema],
])('a domain with %s is never given a lent connection', async (_, tools, own) => {
  expect((await imageOf(tools, { schema: own })).pool).toBeUndefined();
});
