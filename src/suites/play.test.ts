import { expect, test, vi } from 'vitest';
import { RehearsalError } from '../core/problem.ts';
import { Outage } from '../players/model/throttle.ts';
import { engine } from '../testing/engine.ts';
import { customer, runOf } from '../testing/runs.ts';
import { playSuite } from './play.ts';

/** Six runs of one answer each, which costs 100 tokens and comes when the test lets it. */
function start(limits) {
  const [waiting, done] = [[], []];
  const agent = () =>
    new Promise((resolve) => waiting.push(() => resolve({ text: 'OK', usage: { input: 90, output: 10 } })));
  const runs = Array.from({ length: 6 }, () => runOf([customer('Hi')]));
  const options = { ...limits, playersFor: vi.fn(async () => ({ agent })), onDone: ({ run }) => done.push(run) };
  const answer = async () => {
    await vi.waitFor(() => expect(waiting).not.toHaveLength(0), 30_000);
    const before = done.length;
    waiting.shift()();
    await vi.waitFor(() => expect(done).toHaveLength(before + 1), 30_000);
  };
  return {
    options,
    done,
    answer,
    started: () => options.playersFor.mock.calls.length,
    over: playSuite(engine, runs, options),
  };
}

test('concurrency can be raised and lowered while a suite plays', async () => {
  const { options, answer, started, over } = start({ concurrency: 1 });
  expect(started()).toBe(1);
  options.concurrency = 3;
  await vi.waitFor(() => expect(started()).toBe(3), 30_000);
  options.concurrency = 1;
  await answer();
  await answer();
  expect(started()).toBe(3);
  for (let left = 4; left > 0; left--) await answer();
  await over;
});

test('a budget that is set while a suite plays counts what was spent before', async () => {
  const { options, done, answer, over } = start({ concurrency: 1, spent: 1000 });
  options.tokenBudget = 1200;
  await answer();
  await answer();
  await over;
  expect(done).toHaveLength(2);
  expect(Date.now() - Date.parse(done[0].date)).toBeLessThan(60_000);
});

async function playFailing(error, count, others = {}) {
  const agent = vi.fn(() => Promise.reject(error));
  const problems = [];
  const runs = Array.from({ length: count }, () => runOf([customer('Hi')]));
  const onDone = ({ result }) => problems.push(result.problem.code);
  await playSuite(engine, runs, { concurrency: 1, playersFor: async () => ({ agent }), onDone, ...others });
  return { asked: agent.mock.calls.length, problems };
}

test('a suite that cannot pause asks a hopeless provider once, and every run gets its error', async () => {
  expect(await playFailing(new RehearsalError({ code: 'no_credit' }), 3)).toEqual({
    asked: 1,
    problems: Array(3).fill('no_credit'),
  });
});

test.each([
  ['wrong_api', 1],
  ['local_denied', 1],
  ...['prompt_cut', 'reply_cut', 'reply_endless', 'unparsed_reply', 'request_too_large'].map((code) => [code, 3]),
])('after %s, %d of three runs have asked', async (code, asked) => {
  expect((await playFailing(new RehearsalError({ code }), 3, { onPause: () => {} })).asked).toBe(asked);
});

test('an outage pauses a suite, unless only its last run meets it', async () => {
  const [outage, onPause] = [new Outage({ code: 'server_error' }), vi.fn()];
  expect(await playFailing(outage, 2, { onPause })).toEqual({ asked: 1, problems: [] });
  expect(await playFailing(outage, 1, { onPause })).toEqual({ asked: 1, problems: ['server_error'] });
  expect(onPause).toHaveBeenCalledOnce();
});
