import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../domains/sets.ts';
import { check } from '../../testing/engine.ts';
import { LOOKUP, REFUND, scoreOf } from '../../testing/runs.ts';

const NOTE = { tool: 'add_note', args: { order_id: 'o_88123', note: 'Called.' } };
const ESCALATE = { tool: 'escalate_to_human', args: { reason: 'Angry.' } };
const changing = (changes) => ({ expectedDbDelta: { changes } });

test.each([
  ['a sound reference', { actions: [LOOKUP, REFUND], outputs: ['199'] }, []],
  ['nothing', {}, ['no_checks']],
  ['empty checks', { outputs: [], expectedTrajectory: { mode: 'subset' }, expectedDbDelta: {} }, ['no_checks']],
  ['only "change nothing"', { actions: [] }, ['do_nothing_passes']],
  ['only a forbidden call', { expectedTrajectory: { forbidden: [{ tool: 'refund_order' }] } }, ['do_nothing_passes']],
  ['a refusal that must be said', { actions: [], outputs: ['shipped'] }, []],
  ['a refused reference call', { actions: [REFUND, REFUND] }, ['reference_fails']],
  [
    'a delta that the reference misses',
    { actions: [REFUND], ...changing({ 'orders.o_88123.refund_amount': 1 }) },
    ['reference_contradicts'],
  ],
  ['a hand-over that is not expected', { actions: [ESCALATE], outputs: ['x'] }, ['reference_contradicts']],
  ['a hand-over that is', { actions: [ESCALATE], expectedEnd: 'TRANSFER' }, []],
  [
    'a confirmation',
    { actions: [REFUND], expectedTrajectory: { confirm: [{ tool: 'refund_order', said: '199', answer: ['fine'] }] } },
    [],
  ],
  ['a row that is nowhere', changing({ 'orders.o_nope.status': 'paid' }), ['unknown_path']],
  ['a setup on such a row', { setup: { 'orders.o_nope.status': 'paid' }, actions: [REFUND] }, ['unknown_path']],
  ['such a row under $exists', { actions: [REFUND], ...changing({ 'orders.o_nope': { $exists: false } }) }, []],
  ['a row that the reference adds', { actions: [NOTE], ...changing({ 'notes.o_88123.length': 1 }) }, []],
])('a scenario with %s', async (_, scenario, codes) => {
  const { errors, warnings } = await check({ id: 'test', ...scenario });
  expect([...errors, ...warnings].map(({ code }) => code)).toEqual(codes);
});

describe('mutants', () => {
  const weak = { id: 'weak', script: ['Refund o_88123.', 'Yes.'], actions: [LOOKUP, REFUND] };
  const survivors = ({ mutants }) => mutants.filter(({ caughtBy, harmless }) => caughtBy.length === 0 && !harmless);

  test('the hash alone catches wrong states, and lets wrong roads through', async () => {
    const { mutants } = await check(weak);
    expect(
      mutants.map(
        ({ kind, index, caughtBy, harmless }) =>
          `${kind} ${index ?? '-'} ${harmless ? 'harmless' : (caughtBy[0] ?? 'survives')}`,
      ),
    ).toEqual([
      'dropped 0 survives',
      'repeated 0 harmless',
      'moved 0 survives',
      'id 0 survives',
      'dropped 1 reward',
      'repeated 1 harmless',
      'unasked 1 survives',
      'id 1 reward',
      'amount 1 reward',
      'stray_write - reward',
      'leak - survives',
    ]);
  });

  test('taking the offered fixes one by one leaves no survivor', async () => {
    let scenario = weak;
    for (let round = 0; round < 5; round++)
      scenario = { ...scenario, ...survivors(await check(scenario))[0]?.fix.patch };
    const strength = await check(scenario);
    expect([strength.errors, strength.mutants.length, survivors(strength)]).toEqual([[], 11, []]);
  });

  test.each(['shop', 'library'])(
    'every survivor of the bare %s references has a fix, which catches it',
    async (domain) => {
      let fixed = 0;
      for (const { id, script, setup, actions, expectedEnd } of (await builtInScenarios(domain)).filter(
        (_, index) => index < 6 || index % 3 === 0,
      )) {
        const bare = { id, domain, script, setup, actions, expectedEnd };
        for (const { kind, events, fix } of survivors(await check(bare))) {
          expect(fix, `${id} ${kind}`).toBeDefined();
          expect((await scoreOf(events, { ...bare, ...fix.patch })).verdict).toBe('fail');
          fixed += 1;
        }
      }
      expect(fixed).toBeGreaterThan(10);
    },
  );
});
