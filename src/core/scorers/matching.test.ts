import { expect, test } from 'vitest';
import { findingText } from '../../messages/findings.ts';
import { engine } from '../../testing/engine.ts';
import { calling, customer, importText, reply, runOf, scoreOf, smallDomain, STOP } from '../../testing/runs.ts';
import { matches } from '../scenario/match.ts';
import { MODES } from '../scenario/scenario.ts';

const domain = smallDomain({
  look: {},
  set: {
    parameters: { type: 'object', properties: { a: { type: 'number' }, b: { type: 'string' } } },
    write: ["UPDATE items SET value = :a WHERE id = coalesce(:b, 'a')"],
  },
});
const conversation = (events) => [customer('Hello.'), ...events, reply('Done.'), STOP];
const score = (scenario, ...events) => scoreOf(conversation(events), scenario, domain);
const [look, set] = [calling('look'), (a, b) => calling('set', { a, b })];
const setting = (a, b) => ({ tool: 'set', args: { a, ...(b && { b }) } });

test.each([
  [{ $regex: '^o_\\d+$' }, ['o_12'], ['O_12', 'xo_12', 12, undefined]],
  [{ $near: [0.3, 0.1] }, [0.2, 0.4], [0.41, '0.3', undefined]],
  [{ $gte: '2026-05-01', $lt: '2026-06-01' }, ['2026-05-01', '2026-05-31T23:00'], ['2026-06-01', 2026, null]],
  [{ $partial: { to: { $partial: { city: 'A' } } } }, [{ to: { city: 'A', zip: 1 }, n: 1 }], [{ to: {} }, [], 'A']],
])('%j', (pattern, right, wrong) => {
  expect([...right, ...wrong].filter((value) => matches(pattern, value))).toEqual(right);
});

const optionalLook = { tool: 'look', optional: true };
const exact = { tool: 'set', args_match: { a: 5 }, exact: true };

test.each([
  ['an optional call left out', [optionalLook, exact], [set(5)], MODES],
  ['an optional call made', [optionalLook, exact], [look, set(5)], MODES],
  ['an optional call made late', [optionalLook, exact], [set(5), look], MODES.slice(1)],
  ['an optional call made twice', [optionalLook, exact], [look, look, set(5)], MODES.slice(2)],
  ['one call that both could take', [{ tool: 'set', optional: true }, exact], [set(5)], MODES],
  [
    'a required call that must give way',
    [{ tool: 'set' }, { ...exact, optional: true }],
    [set(5), set(6)],
    MODES.slice(1),
  ],
  [
    'optional calls that outnumber a required one',
    [optionalLook, optionalLook, exact],
    [set(5), look, look],
    MODES.slice(1),
  ],
  ['a required call left out', [optionalLook, exact], [look], []],
  ['an unlisted argument', [exact], [set(5, 'a')], []],
])('%s', async (_, calls, events, passing) => {
  const { modes } = await score({ expectedTrajectory: { calls } }, ...events);
  expect(MODES.filter((mode) => modes[mode] === 'C')).toEqual(passing);
});

test('an unlisted argument is named, and optional calls alone check nothing', async () => {
  const { causes } = await score({ expectedTrajectory: { calls: [exact] } }, set(5, 'a'));
  expect(causes).toMatchObject([{ kind: 'argument_extra', field: 'b' }]);
  expect((await score({ expectedTrajectory: { calls: [optionalLook] } }, set(5))).verdict).toBe('unscored');
});

test('only the allowed and the expected tools may be called, in every mode', async () => {
  const { causes, modes } = await score({ expectedTrajectory: { allowed: ['look'] } }, look, set(5));
  expect(causes).toMatchObject([{ kind: 'call_not_allowed', tool: 'set', event: 2 }]);
  expect(new Set(Object.values(modes))).toEqual(new Set(['I']));
  expect((await score({ expectedTrajectory: { allowed: ['look'], calls: [exact] } }, look, set(5))).verdict).toBe(
    'pass',
  );
  expect((await score({ expectedTrajectory: { allowed: [] } })).verdict).toBe('pass');
});

test('outputs take expressions', async () => {
  const scenario = { outputs: [{ regex: 'within \\d+ days' }], forbiddenOutputs: [{ regex: 'save\\d+' }] };
  expect((await score(scenario, reply('Within 3 days.'), customer('Good.'))).verdict).toBe('pass');
  const { causes } = await score(scenario, reply('Use SAVE20.'), customer('Good.'));
  expect(causes.map((finding) => findingText(finding, 'en')).join(' ')).toMatch(
    /SAVE20.*within \\d\+ days.*never said/,
  );
});

test('any reference is right, and a miss is held against the nearest', async () => {
  const scenario = { actions: [setting(5)], alternatives: [[setting(7), setting(8, 'b')]] };
  const { view } = await engine.view(runOf(conversation([set(7), set(8, 'b')]), scenario, domain));
  expect(view).toMatchObject({ verdict: 'pass', referenceHash: view.hash });
  expect((await score(scenario, set(5))).verdict).toBe('pass');
  expect((await score(scenario, set(6), set(8, 'b'))).causes).toMatchObject([{ path: 'items.a.value', expected: 7 }]);
  expect((await score({ ...scenario, alternatives: [[setting('x')]] }, set(5))).verdict).toBe('error');
});

test('a run fails where it passes a limit, and limits alone pass nothing', async () => {
  const costly = { ...look, usage: { input: 40, output: 10 } };
  const limits = { calls: 2, tokens: 100 };
  expect(await score({ limits }, costly, costly)).toMatchObject({
    verdict: 'unscored',
    scores: { limits: { value: 'C' } },
  });
  expect(await score({ limits }, costly, costly, costly)).toMatchObject({
    verdict: 'fail',
    causes: [
      { kind: 'too_many_calls', event: 3, actual: 3 },
      { kind: 'too_many_tokens', event: 3, actual: 150 },
    ],
  });
  expect((await score({ limits: { tokens: 1 } }, look)).scores.limits.value).toBe('skipped');
});

const saying = (text) => [reply(text), customer('And?')];

test.each([
  [saying('<tool_call>{"name": "set", "arguments": {"a": 5}}</tool_call>'), 'call_as_text'],
  [saying('[TOOL_CALLS]set[ARGS]{"a": 5}'), 'call_as_text'],
  [saying('set(a=5)'), 'call_as_text'],
  [saying('<think>Perhaps set(a=5).</think>No.'), 'write_missing'],
  [saying('I will set it.'), 'write_missing'],
  [[set('5')], 'arguments_refused'],
  [[calling('set', '{"a": ')], 'arguments_refused'],
  [[set('5'), set(2, 'b')], 'write_missing'],
  [[calling('look', '{')], 'write_missing'],
])('the first finding names a lost call: %#', async (events, kind) => {
  expect((await score({ actions: [setting(5)] }, ...events)).causes[0].kind).toBe(kind);
});

const testing = (amount) => ({ expectedTrajectory: { forbidden: [{ tool: 'refund_order', args_match: { amount } }] } });
const fault = { tool: 'get_order', error: 'down' };

test.each([
  [{ faults: [{ ...fault, tool: 'get_ordr' }] }, { code: 'unknown_tool', nearest: 'get_order' }],
  [{ faults: [fault, { ...fault, call: 1 }] }, { code: 'duplicate_fault', field: ['faults', 1] }],
  [{ expectedTrajectory: { allowed: ['get_ordr'] } }, { code: 'unknown_tool', nearest: 'get_order' }],
  [
    { actions: [], alternatives: [[{ tool: 'get_order', args: { order: 1 } }]] },
    { code: 'unknown_argument', nearest: 'order_id' },
  ],
  [{ alternatives: [[]] }, { code: 'missing_key', name: 'actions' }],
  [{ limits: { call: 1 } }, { code: 'unknown_key', nearest: 'calls' }],
  [{ outputs: [{ regex: '(' }] }, { code: 'bad_regex', field: ['outputs', 0, 'regex'] }],
  [{ forbiddenOutputs: [{ regex: '(?=a)' }] }, { code: 'regex_backtracks' }],
  [{ forbiddenOutputs: [{ regexp: 'a' }] }, { code: 'unknown_key', nearest: 'regex' }],
  [{ forbiddenOutputs: [{}] }, { code: 'bad_value' }],
  [testing({ $regex: '[' }), { code: 'bad_regex' }],
  [testing({ $near: [1, -1] }), { code: 'wrong_type', name: '$near' }],
  [testing({ $gt: '199' }), { code: 'wrong_type', name: '$gt' }],
  [testing({ $partial: { a: { $regx: 'a' } } }), { code: 'unknown_key', nearest: '$regex' }],
])('%j is refused at the door', async (keys, problem) => {
  expect((await importText(JSON.stringify({ id: 'a', script: ['Hi.'], ...keys }))).problems).toMatchObject([problem]);
});
