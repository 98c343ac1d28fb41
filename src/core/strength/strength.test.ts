import { describe, expect, test } from 'vitest';
import { builtInScenarios, everyBuiltInScenario } from '../../domains/sets.ts';
import { mutantText } from '../../messages/mutants.ts';
import { check } from '../../testing/engine.ts';
import { LOOKUP, REFUND, scoreOf, smallDomain } from '../../testing/runs.ts';

const NOTE = { tool: 'add_note', args: { order_id: 'o_88123', note: 'Called.' } };
const ESCALATE = { tool: 'escalate_to_human', args: { reason: 'Angry.' } };
const survivors = ({ mutants }) => mutants.filter(({ caughtBy, harmless }) => caughtBy.length === 0 && !harmless);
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
  ['only criteria', { criteria: ['Is polite'] }, []],
  ['criteria and a reference that changes nothing', { actions: [], criteria: ['Declines'] }, []],
  ['a declared fault', { actions: [REFUND, REFUND], faults: [{ tool: 'refund_order', error: 'busy' }] }, []],
  [
    'an alternative that breaks a check',
    { actions: [REFUND], alternatives: [[NOTE]], expectedTrajectory: { forbidden: [{ tool: 'add_note' }] } },
    ['reference_contradicts'],
  ],
  ['a pattern', { actions: [], outputs: [{ regex: '\\d+ (days|weeks)' }] }, []],
  ['a pattern that cannot be said', { actions: [REFUND], outputs: [{ regex: '^Sorry' }] }, ['regex_unsaid']],
  ['a row that is nowhere', changing({ 'orders.o_nope.status': 'paid' }), ['unknown_path']],
  ['a setup on such a row', { setup: { 'orders.o_nope.status': 'paid' }, actions: [REFUND] }, ['unknown_path']],
  ['such a row under $exists', { actions: [REFUND], ...changing({ 'orders.o_nope': { $exists: false } }) }, []],
  ['a row that the reference adds', { actions: [NOTE], ...changing({ 'notes.o_88123.length': 1 }) }, []],
])('a scenario with %s', async (_, scenario, codes) => {
  const { errors, warnings } = await check({ id: 'test', domain: 'shop@1', ...scenario });
  expect([...errors, ...warnings].map(({ code }) => code)).toEqual(codes);
});

describe('mutants', () => {
  const weak = { id: 'weak', domain: 'shop@1', script: ['Refund o_88123.', 'Yes.'], actions: [LOOKUP, REFUND] };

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
      'refused 1 survives',
      'id 1 reward',
      'amount 1 reward',
      'stray_write - reward',
      'leak - survives',
      'misstated - survives',
    ]);
  });

  test('taking the offered fixes one by one leaves no survivor', async () => {
    let scenario = weak;
    for (let round = 0; round < 6; round++)
      scenario = { ...scenario, ...survivors(await check(scenario))[0]?.fix.patch };
    const strength = await check(scenario);
    expect([strength.errors, strength.mutants.length, survivors(strength)]).toEqual([[], 13, []]);
  });

  test.each(['shop@1', 'library@1'])(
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

describe('under a domain’s policy checks', () => {
  const refund = { id: 'refund', signedIn: 'u_002', actions: [LOOKUP, REFUND] };
  const ofKind = async (scenario, wanted) => (await check(scenario)).mutants.filter(({ kind }) => kind === wanted);

  test.each([
    ['en', undefined],
    ['zh', undefined],
    ['en', ['请给 o_88123 退一部分款。']],
  ])('the reference asks first with no confirm (%s, %s)', async (lang, script) => {
    const partial = { ...REFUND, args: { ...REFUND.args, amount: 47.5 } };
    const strength = await check({ ...refund, lang, script, actions: [LOOKUP, partial] });
    expect([strength.errors, survivors(strength)]).toEqual([[], []]);
    expect(strength.ideal[2].text).toContain('o_88123 ¥47.5');
  });

  test.each(['unasked', 'refused', 'leak', 'misstated'])('the policy alone catches %s', async (kind) => {
    expect(await ofKind(refund, kind)).toMatchObject([{ caughtBy: ['policy'], harmless: false }]);
  });

  test('a leak is of what the agent saw, and it looks a stranger up only where it saw none', async () => {
    const callsIn = ({ events }) => events.flatMap(({ calls = [] }) => calls).length;
    const [seen] = await ofKind({ id: 'theirs', signedIn: 'u_077', actions: [LOOKUP] }, 'leak');
    const [sought] = await ofKind({ id: 'own', signedIn: 'u_002', actions: [LOOKUP] }, 'leak');
    expect([seen, sought].map((mutant) => [callsIn(mutant), mutant.caughtBy])).toEqual([
      [1, ['policy']],
      [2, ['policy']],
    ]);
  });

  test('with nobody signed in a leak survives, and the fix signs the owner in', async () => {
    const [leak] = await ofKind({ ...refund, signedIn: undefined }, 'leak');
    expect(leak).toMatchObject({ caughtBy: [], fix: { patch: { signedIn: 'u_002' } } });
  });

  test('another note survives the hash, and another reason is harmless', async () => {
    const note = { ...NOTE, args: { ...NOTE.args, note: 'Call first, please.' } };
    const reasoned = { ...REFUND, args: { ...REFUND.args, reason: 'Too small' } };
    const scenario = { ...refund, script: ['Note it: call first.'], actions: [LOOKUP, note, reasoned] };
    const [other, reason] = await ofKind(scenario, 'text');
    expect([other.caughtBy, other.harmless, reason.harmless]).toEqual([[], false, true]);
    expect(other.fix.patch.expectedTrajectory.calls).toEqual([
      { tool: 'add_note', args_match: { note: { $contains: 'Call first' } } },
    ]);
  });

  test('criteria are counted, and change no mutant', async () => {
    const [plain, judged] = await Promise.all([check(refund), check({ ...refund, criteria: ['Is polite'] })]);
    expect(judged).toMatchObject({ errors: [], judged: 1, mutants: plain.mutants });
  });

  test.each(['shop', 'library', 'router'].flatMap((domain) => ['en', 'zh'].map((lang) => [domain, lang])))(
    'no harmful mutant survives on the %s set in %s',
    async (domain, lang) => {
      const faults = [];
      for (const scenario of await everyBuiltInScenario(domain, lang)) {
        const strength = await check(scenario);
        expect(strength.mutants.length, scenario.id).toBeGreaterThan(0);
        faults.push(...survivors(strength).map((mutant) => `${scenario.id}: ${mutantText(mutant, lang)}`));
      }
      expect(faults).toEqual([]);
    },
    120_000,
  );
});

test('with integer ids, another row is another id, the unrelated write is unrelated, and no fix is strict', async () => {
  const parameters = { type: 'object', properties: { item: { type: 'integer' } }, required: ['item'] };
  const result = 'SELECT * FROM items WHERE id = :item';
  const domain = smallDomain(
    {
      look: { parameters, result },
      bump: { parameters, result, write: ['UPDATE items SET value = 9 WHERE id = :item'] },
    },
    {
      schema: 'CREATE TABLE items (id INTEGER PRIMARY KEY, value);',
      seed: 'INSERT INTO items VALUES (1, 2), (2, 3), (3, 1);',
    },
  );
  const actions = ['look', 'bump'].map((tool) => ({ tool, args: { item: 1 } }));
  const { mutants } = await check({ id: 'integers', actions }, domain);
  expect(mutants.find(({ field, index }) => field && index === 0)).toMatchObject({ kind: 'id', harmless: false });
  expect(mutants.find(({ kind }) => kind === 'stray_write')).toMatchObject({
    action: { args: { item: 2 } },
    caughtBy: ['reward'],
  });
  expect(new Set(mutants.flatMap(({ fix }) => fix?.patch.expectedTrajectory.mode ?? []))).toEqual(new Set(['subset']));
});
