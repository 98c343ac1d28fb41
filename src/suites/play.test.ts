import { expect, test, vi } from 'vitest';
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
