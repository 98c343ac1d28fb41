// These files were written by format version 1, and must open for ever. Never write them again.
import { expect, test } from 'vitest';
import { fromJsonl, readFixture, toJsonl } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { importText } from '../testing/runs.ts';
import { findLink } from './link-address.ts';
import { openRunLink, openScenarioLink } from './link.ts';

const address = (name) => findLink(readFixture(`v1/${name}`));
const { runs: exported, problems } = await importText(readFixture('v1/export.jsonl'));

async function outcomeOf(run) {
  const { hash, verdict, scores } = (await engine.score(run)).result;
  expect(run.claimedHash).toBe(hash);
  const values = Object.values(scores).map(({ value }) => value);
  return `${run.scenario.id}, ${run.events.length} events, ${hash}, ${verdict}: ${values.join(' ')}`;
}

test('an export opens with its hashes and scores', async () => {
  expect(problems).toEqual([]);
  expect(await Promise.all(exported.map(outcomeOf))).toMatchInlineSnapshot(`
    [
      "L2-029, 12 events, bd329db4e17de550, fail: I I I I I C skipped C",
      "borrow, 6 events, 5a3cef5809bcd1a3, pass: C C C skipped C C skipped C",
      "renew, 5 events, 1b44ee4c9770013b, pass: C C C skipped C C skipped C",
    ]
  `);
});

test.each([
  ['run-link.txt', 0],
  ['own-domain-link.txt', 1],
])('%s holds the same run as the export', async (name, index) => {
  const run = openRunLink(address(name));
  expect(run).toEqual({ ...exported[index], id: run.id });
  expect(await outcomeOf(run)).toBe(await outcomeOf(exported[index]));
});

test("a run whose user's domain is on another line needs only that line's domain", async () => {
  const [, holder, sharer] = fromJsonl(readFixture('v1/export.jsonl'));
  const read = (...records) => importText(toJsonl(records));
  expect(await read({ ...holder, events: 7 }, sharer)).toMatchObject({
    runs: [{ domain: holder.domain }],
    problems: [{ line: 1 }],
  });
  expect((await read(sharer)).problems).toMatchObject([{ code: 'domain_elsewhere', name: holder.id }]);
});

test('only a later version is called newer', async () => {
  const [run] = fromJsonl(readFixture('v1/export.jsonl'));
  const imported = await importText(toJsonl([2, '1', undefined].map((version) => ({ ...run, version }))));
  expect(imported.problems.map(({ code }) => code)).toEqual(['newer_version', 'bad_value', 'bad_value']);
});

test('a scenario link opens whole', () => {
  expect(openScenarioLink(address('scenario-link.txt'))).toEqual({
    scenarios: [exported[0].scenario],
    domain: 'shop@1',
  });
});

test('a scenario link with several domains opens', () => {
  const { scenarios, domain, others } = openScenarioLink(address('set-link.txt'));
  expect([scenarios.map(({ id }) => id), domain, others.map(({ id }) => id)]).toEqual([['a', 'b'], 'shop@1', ['cats']]);
});
