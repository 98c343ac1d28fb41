// These files were written by format version 1, and must open for ever. Never write them again.
import { expect, test } from 'vitest';
import { reportRow } from '../core/report/row.ts';
import { fromJsonl, readFixture, toJsonl } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { importText } from '../testing/runs.ts';
import { readLesson } from './lesson-file.ts';
import { findLink } from './link-address.ts';
import { pack } from './link-codec.ts';
import { lessonLink, openLessonLink, openRunLink, openScenarioLink } from './link.ts';
import { rowFromVersion1, runFromVersion1 } from './version-1.ts';

const address = (name) => findLink(readFixture(`v1/${name}`));
const { runs: exported, problems } = await importText(readFixture('v1/export.jsonl'));

async function outcomeOf(run) {
  const { hash, verdict, scores } = (await engine.score(run)).result;
  expect(run.claimedHash).toBe(hash);
  const { policy, ...ofVersion1 } = scores;
  expect(policy.value).toBe('skipped');
  const values = Object.values(ofVersion1).map(({ value }) => value);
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
  const imported = await importText(toJsonl([3, '1', undefined].map((version) => ({ ...run, version }))));
  expect(imported.problems.map(({ code }) => code)).toEqual(['newer_version', 'bad_value', 'bad_value']);
});

test('a scenario link opens whole', () => {
  expect(openScenarioLink(address('scenario-link.txt'))).toEqual({
    scenarios: [exported[0].scenario],
    domain: 'shop@1',
  });
  expect(exported[0].scenario.domain).toBe('shop@1');
});

test('a scenario link with several domains opens', () => {
  const { scenarios, domain, others } = openScenarioLink(address('set-link.txt'));
  expect([scenarios.map(({ id }) => id), domain, others.map(({ id }) => id)]).toEqual([['a', 'b'], 'shop@1', ['cats']]);
});

const [, borrow] = fromJsonl(readFixture('v1/export.jsonl'));
const by = { kind: 'model', name: 'judge' };

test.each([
  [{ adheres: true, reason: 'Fine.' }, 'pass', { value: 'C', explanation: 'Fine.' }],
  [{ adheres: false, reason: 'Rude.' }, 'fail', { value: 'I', findings: [{ kind: 'role_breach', actual: 'Rude.' }] }],
  [{ problem: { code: 'wrong_key' } }, 'error', { value: 'error', findings: [{ problem: { code: 'wrong_key' } }] }],
])("a judge's answer %j scores as it did, from a file, a link and a stored row", async (answer, verdict, score) => {
  const old = {
    ...borrow,
    events: [...borrow.events, { type: 'judge', by, usage: { input: 7, output: 1 }, ...answer }],
  };
  const [fromFile] = (await importText(toJsonl([old]))).runs;
  for (const run of [fromFile, openRunLink(findLink(`#run=1.${pack(old)}`)), runFromVersion1(old)]) {
    const { result } = await engine.score(run);
    expect(result).toMatchObject({ verdict, hash: borrow.hash, scores: { role_adherence: score } });
    const row = reportRow(run, result);
    expect(row.usage).toEqual({ input: 7, output: 1 });
    const { verdictWithoutJudge, unjudged, ...oldRow } = row;
    expect(rowFromVersion1(oldRow)).toEqual(row);
  }
});

test('stored runs give their stored rows', async () => {
  const { runs, rows, worlds } = JSON.parse(readFixture('v1/storage.json')).tables;
  expect(Object.keys(rows).length).toBeGreaterThan(0);
  for (const [id, row] of Object.entries(rows)) {
    const run = { ...runFromVersion1(runs[id].run), domain: runs[id].run.domain ?? worlds[runs[id].world] };
    const values = { ...row.values, policy: 'skipped' };
    expect(reportRow(run, (await engine.score(run)).result)).toEqual(rowFromVersion1({ ...row, values }));
  }
});

test('an empty hash becomes none', () => {
  expect(runFromVersion1({ events: [], claimedHash: '' })).toStrictEqual({ events: [] });
  const [row] = Object.values(JSON.parse(readFixture('v1/storage.json')).tables.rows);
  expect(rowFromVersion1({ ...row, hash: '' })).not.toHaveProperty('hash');
});

test('a lesson opens from a file and a link, and a later one is refused by its version', () => {
  const old = JSON.parse(readFixture('v1/lesson.json'));
  const steps = old.steps.map((step) => ({ ...step, start: { ...step.start, set: 'shop@1' } }));
  const lesson = { ...old, steps, version: 2 };
  expect(readLesson(old)).toEqual({ value: lesson });
  expect(openLessonLink(findLink(`#lesson=1.${pack(old)}`))).toEqual(lesson);
  expect(openLessonLink(findLink(lessonLink('', lesson)))).toEqual(lesson);
  expect(readLesson({ ...old, version: 3, more: 1 }).problems).toMatchObject([{ code: 'newer_version', name: '3' }]);
});
