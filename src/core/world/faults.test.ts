import { expect, test } from 'vitest';
import { findLink } from '../../formats/link-address.ts';
import { openRunLink, runLink } from '../../formats/link.ts';
import { engine } from '../../testing/engine.ts';
import { call, calling, customer, reply, runOf, scoreOf, smallDomain, STOP } from '../../testing/runs.ts';
import { withScenario } from '../run/rescore.ts';

const domain = smallDomain({ pay: { write: ["UPDATE items SET value = value + 10 WHERE id = 'a'"] }, look: {} });
const pay = calling('pay');
const timeout = { tool: 'pay', error: 'timed_out' };
const paying = (faults, ...events) => runOf([customer('Pay.'), ...events], { faults }, domain);
const valueAt = async (run, step) => [
  (await engine.read(run, step, ['items.a.value']))[0],
  (await engine.query(run, step, "SELECT value FROM items WHERE id = 'a'")).values[0][0],
];

test.each([
  ['before', 21],
  ['after', 31],
])('a fault %s the write fails only that call of that tool', async (when, value) => {
  const run = paying([{ ...timeout, call: 2, when }], calling('look'), pay, pay, pay);
  const calls = (await engine.replay(run)).outcomes.flatMap((outcome) => outcome.calls);
  expect(calls.map(({ fault }) => fault)).toEqual([undefined, undefined, when, undefined]);
  expect(calls[2].result).toBe('{"error":"timed_out","message":"timed out"}');
  expect(await valueAt(run, 4)).toEqual([value - 10, value - 10]);
  expect(await valueAt(run, 5)).toEqual([value, value]);
});

test('a rewind meets the fault again, a link keeps it, and other faults make another world', async () => {
  const run = paying([timeout], pay, pay);
  const { view, ...replayed } = await engine.view(run);
  expect((await engine.score(openRunLink(findLink(runLink('', replayed, view.hash))))).result.hash).toBe(view.hash);
  expect(await valueAt({ ...run, events: [run.events[0], calling('pay')] }, 2)).toEqual([1, 1]);
  expect(await valueAt(run, 3)).toEqual([11, 11]);
  const mended = { ...run.scenario, faults: [] };
  expect(await valueAt({ ...run, scenario: mended }, 3)).toEqual([21, 21]);
  expect(withScenario(run, mended)).toBeUndefined();
  expect(withScenario(run, { ...run.scenario, outputs: ['paid'] })).toBeDefined();
});

test('the reference meets the fault without failing, so paying twice is caught', async () => {
  const scenario = { faults: [{ ...timeout, when: 'after' }], actions: [{ tool: 'pay' }] };
  const after = (...calls) => scoreOf([customer('Pay.'), ...calls, reply('Done.'), STOP], scenario, domain);
  expect((await after(pay)).verdict).toBe('pass');
  expect((await after(pay, pay)).causes).toMatchObject([{ kind: 'state_differs', expected: 11, actual: 21 }]);
});

test('a log that shows success at a fault differs, and is not from another world', async () => {
  const logged = reply('', { ...call('pay'), recorded: '{"ok":true}' });
  const result = await scoreOf(
    [customer('Pay.'), logged, reply('Done.'), STOP],
    { faults: [timeout], actions: [] },
    domain,
  );
  expect(result).toMatchObject({ verdict: 'pass', mismatches: 1 });
});

test('a lookup that met a fault is no lookup', async () => {
  const scenario = {
    faults: [{ tool: 'look', error: 'down' }],
    expectedTrajectory: { calls: [{ tool: 'look', before: ['pay'] }] },
  };
  const { causes } = await scoreOf([customer('Pay.'), calling('look'), pay, reply('Done.'), STOP], scenario, domain);
  expect(causes).toMatchObject([{ kind: 'lookup_missing' }]);
});
