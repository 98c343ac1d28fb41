import { afterEach, expect, test, vi } from 'vitest';
import { findLink } from '../../formats/link-address.ts';
import { openRunLink, runLink } from '../../formats/link.ts';
import { runWriter } from '../../formats/run-file.ts';
import { runFromVersion1 } from '../../formats/version-1.ts';
import { readFixture } from '../../testing/cli.ts';
import { engine } from '../../testing/engine.ts';
import { calling, customer, importText, runOf, smallDomain } from '../../testing/runs.ts';

afterEach(() => vi.restoreAllMocks());

async function resultOf(result, { write = [], type = 'number', a = 7 } = {}) {
  const domain = smallDomain(
    { tool: { parameters: { type: 'object', properties: { a: { type } } }, write, result } },
    {
      schema: 'CREATE TABLE items (id TEXT PRIMARY KEY, note TEXT, v REAL);',
      seed: "INSERT INTO items VALUES ('7', 'n', 0);",
    },
  );
  const { outcomes } = await engine.replay(runOf([customer('Go.'), calling('tool', { a })], {}, domain));
  return JSON.parse(outcomes[1].calls[0].result);
}

test.each([
  [':a / 2', 3.5],
  ['21 / /* half */ :a / 2', 1.5],
  ['(:a + 2) / 2', 4.5],
  ['(:a % 4) / 2', 1.5],
  ['abs(coalesce(:a, 0)) / 2', 3.5],
  ['CASE WHEN 1 THEN :a ELSE 0 END / 2', 3.5],
  ['(SELECT :a) / 2', 3.5],
  ['(SELECT x / 2 FROM (SELECT :a AS x))', 3.5],
  ['(WITH t(x) AS (VALUES (:a)) SELECT x / 2 FROM t)', 3.5],
  ['CAST(:a AS INTEGER) / 2', 3],
  ['typeof(:a)', 'real'],
  ["'o_' || :a", 'o_7'],
  ['CAST(:a AS TEXT)', '7'],
  ['(SELECT count(*) FROM items WHERE id = :a) * 2', 2],
  ['(SELECT count(*) FROM items WHERE id IN (:a, 8)) * 2', 2],
  ['(SELECT count(*) FROM items WHERE id = coalesce(:a, id)) * 2', 2],
  ['log(100)', 2],
  ['floor(1e20) = 1e20', 1],
])('with the number 7, %s is %j', async (expression, value) => {
  const warn = vi.spyOn(console, 'warn');
  expect(await resultOf(`SELECT ${expression} AS value`)).toEqual({ value });
  expect(warn).not.toHaveBeenCalled();
});

test('one statement divides a number and stores it as text', async () => {
  const write = ['INSERT INTO items VALUES (:a, coalesce(:a, 0), :a / 2)'];
  for (const a of [199, 2 ** 40 + 1]) {
    expect(await resultOf('SELECT * FROM items WHERE id = :a', { write, a })).toEqual({
      id: `${a}`,
      note: `${a}`,
      v: a / 2,
    });
  }
});

test('an integer divides as one, and a column keeps the name that was written', async () => {
  expect(await resultOf('SELECT :a / 2', { type: 'integer' })).toEqual({ ':a / 2': 3 });
  expect(await resultOf('SELECT :a / 2', { type: ['number', 'null'] })).toEqual({ ':a / 2': 3.5 });
});

test("a policy check divides a call's number as its tool does", async () => {
  const domain = smallDomain({ tool: { parameters: { type: 'object', properties: { a: { type: 'number' } } } } });
  const checks = [
    { id: 'half', kind: 'call', tools: ['tool'], query: 'SELECT 1 WHERE :a / 2 > 3', rule: 'At most 6.' },
  ];
  const { result } = await engine.score(runOf([customer('Go.'), calling('tool', { a: 7 })], { checks }, domain));
  expect(result.causes[0]).toMatchObject({ kind: 'policy_breach', field: 'half' });
});

// Release 0.2.0 wrote these. Their domain divides a number, and uses sql.js's `log` in its seed and its tool.
const stored = JSON.parse(readFixture('v1/arithmetic.jsonl'));
const hashOf = async (run) => (await engine.score(run)).result.hash;

test('a run of version 1 keeps its hash with no warning, also when shared again', async () => {
  const warn = vi.spyOn(console, 'warn');
  const { domain, ...withoutDomain } = stored;
  for (const run of [
    (await importText(JSON.stringify(stored))).runs[0],
    openRunLink(findLink(readFixture('v1/arithmetic-link.txt'))),
    { ...runFromVersion1(withoutDomain), domain },
  ]) {
    const { view, ...replayed } = await engine.view(run);
    expect(view.hash).toBe(stored.hash);
    expect((await engine.query(run, 9, 'SELECT v FROM items ORDER BY id')).values).toEqual([[99], [Math.log(100)]]);
    expect(await hashOf(openRunLink(findLink(runLink('', replayed, view.hash))))).toBe(stored.hash);
    expect(await hashOf((await importText(runWriter()(run, view))).runs[0])).toBe(stored.hash);
  }
  expect(warn).not.toHaveBeenCalled();
});

test('a new run on that domain gets the right arithmetic, as does one that was only planned', async () => {
  const run = runOf(runFromVersion1(stored).events, {}, stored.domain);
  expect(await engine.read(run, 9, ['items.a.v', 'items.b.v'])).toEqual([99.5, 2]);
  expect(runFromVersion1({ ...stored, events: [], hash: undefined })).not.toHaveProperty('oldArithmetic');
});
