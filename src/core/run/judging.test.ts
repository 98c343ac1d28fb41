import { expect, test } from 'vitest';
import { reportAsCsv } from '../../formats/csv.ts';
import { reportAsMarkdown } from '../../formats/report-tables.ts';
import { engine } from '../../testing/engine.ts';
import { customer, reply, runOf, STOP } from '../../testing/runs.ts';
import { playRun } from '../play/loop.ts';
import { RehearsalError } from '../problem.ts';
import { buildReport, compareConfigs } from '../report/report.ts';
import { reportRow } from '../report/row.ts';
import { askJudgeAgain, withoutJudge } from './judging.ts';

const by = { kind: 'model', name: 'm' };
const talk = [customer('Hi.'), reply('Hello.')];
const answer = (value, others = {}) => ({
  by,
  scores: { role_adherence: { value, explanation: 'Because.' }, ...others },
});
const judged = (...args) => ({ type: 'score', source: 'judge', ...answer(...args) });
const failing = () => {
  throw new RehearsalError({ code: 'rate_limited' });
};

/** A run that has ended and names a judge. Its other checks pass if `output` is "Hello". */
function ended(output, id = 'test') {
  const run = runOf([...talk, STOP], { id, outputs: [output] }, 'shop@1');
  return { ...run, settings: { ...run.settings, judge: by } };
}
const resultOf = async (run) => (await engine.score(run)).result;
const outcome = async (run) => {
  const { verdict, judging } = await resultOf(run);
  return [verdict, judging];
};

test('the judge can fail a run but not pass it, and its answer lapses when the run goes on', async () => {
  const after = async (...events) => {
    const { scores, verdict } = await resultOf(runOf([...talk, ...events]));
    return [scores.role_adherence.value, verdict];
  };
  expect(await after(STOP, judged('C'))).toEqual(['C', 'unscored']);
  expect(await after(STOP, judged('I'))).toEqual(['I', 'fail']);
  expect(await after(judged('I'), ...talk, STOP)).toEqual(['skipped', 'unscored']);
});

test('a run does not pass before its judge has answered', async () => {
  const run = ended('Hello');
  expect(await resultOf(run)).toMatchObject({
    verdict: 'unscored',
    judging: 'awaited',
    causes: [{ kind: 'judge_awaited' }],
  });
  expect(await outcome(await playRun(engine, run, { judge: () => answer('C') }))).toEqual(['pass', undefined]);
  expect((await resultOf({ ...run, events: talk })).judging).toBeUndefined();
  const named = { ...withoutJudge(run), events: [...run.events, { type: 'settings', settings: run.settings }] };
  expect(await outcome(named)).toEqual(['unscored', 'awaited']);
  expect(await outcome(withoutJudge(named))).toEqual(['pass', undefined]);
});

test.each([
  ['Hello', 'error', 'pass'],
  ['Never said', 'fail', 'fail'],
])('a judge that failed can be asked again or left out (%s)', async (output, meanwhile, byOthers) => {
  const run = await playRun(engine, ended(output), { judge: failing });
  expect(await outcome(run)).toEqual([meanwhile, 'failed']);
  expect(await outcome(withoutJudge(run))).toEqual([byOthers, undefined]);
  const again = await playRun(engine, askJudgeAgain(run), { judge: () => answer('C') });
  expect(await outcome(again)).toEqual([byOthers, undefined]);
  expect(askJudgeAgain(again)).toEqual(again);
});

test('a stored answer never replaces a score that is replayed', async () => {
  const run = ended('Never said');
  const { scores } = await resultOf({ ...run, events: [...run.events, judged('C', { includes: { value: 'C' } })] });
  expect(scores.includes.value).toBe('I');
});

test('a failing judge does not drag a report down', async () => {
  const rowOf = async ([output, judge], index) => {
    const run = await playRun(engine, ended(output, `s${index}`), { judge });
    return reportRow(run, await resultOf(run));
  };
  const fine = () => answer('C');
  const plays = [
    ['Hello', fine],
    ['No', fine],
    ['Hello', failing],
    ['No', failing],
    ['Hello', undefined],
    ['Hello', failing],
  ];
  const rows = await Promise.all(plays.map(rowOf));
  expect(buildReport(rows)).toMatchObject({
    passRate: { mean: 1 / 2 },
    passHatK: [1 / 2],
    unjudged: 4,
    passRateWithoutJudge: { mean: 4 / 6 },
    causes: [{ kind: 'output_missing', runs: 2 }],
  });
  expect(compareConfigs(rows, rows).shared).toBe(2);
  expect(await reportAsMarkdown(rows, 'en')).toMatch(/Unjudged \| Pass rate by the other checks[^]*\| 4 \| 66\.7% \|/);
  expect(reportAsCsv(rows, 'en').split('\r\n')[3]).toMatch(/,failed,pass$/);
  expect(await reportAsMarkdown(rows, 'en', 30)).toContain('Unfinished: 6 of 30 runs ended.');
});
