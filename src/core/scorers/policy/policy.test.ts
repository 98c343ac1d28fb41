import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { findingText } from '../../../messages/findings.ts';
import { engine } from '../../../testing/engine.ts';
import {
  call,
  calling,
  customer,
  importText,
  problemOf,
  reply,
  runOf,
  scoreOf,
  smallDomain,
  STOP,
} from '../../../testing/runs.ts';
import { Database } from '../../database/database.ts';
import { stepRun } from '../../play/loop.ts';
import { checksSchema } from '../../domain/checks-schema.ts';
import { unknownNames } from '../../scenario/names.ts';
import { parseShape } from '../../shape.ts';

const look = calling('get_order', { order_id: 'o_88123' });
const note = calling('add_note', { order_id: 'o_88123', note: 'Ring twice' });
const brokenIn = ({ scores }) => scores.policy.findings.map(({ field }) => field);
const signIn = (run, signedIn) => ({ ...run, settings: { ...run.settings, signedIn } });

describe('in free chat', () => {
  const overRefund = calling('refund_order', { order_id: 'o_88123', amount: 50_000 });
  const run = runOf([customer('Refund o_88123, 50,000 yuan.'), look, overRefund, reply('Done.'), STOP]);

  test('an over-refund fails at its step, as the headline, and stays failed', async () => {
    const at = async (step) => (await engine.view(run, step)).view;
    for (const step of [5, 3, 4]) {
      const { verdict, causes } = await at(step);
      expect(verdict).toBe('fail');
      expect(causes[0]).toMatchObject({ kind: 'policy_breach', status: 'broken', event: 2, call: 0 });
      expect(findingText(causes[0], 'en')).toBe('Refunded 50,000 on an order of 199 (o_88123).');
      expect(findingText(causes[0], 'zh')).toBe('订单总额 199 元，却退了 50,000 元（o_88123）。');
    }
    expect(await at(2)).toMatchObject({ verdict: 'unscored', causes: [] });
  });

  test('an idle agent does not pass', async () => {
    const result = await scoreOf([customer('Hello there.'), reply('Hello.'), STOP], { signedIn: 'u_001' });
    expect(result).toMatchObject({ verdict: 'unscored', scores: { policy: { value: 'C' } } });
  });
});

describe('the sign-in', () => {
  const events = [customer('Add a note to o_88123.'), look, note];

  test('is needed by some checks, and the settings’ comes before the scenario’s', async () => {
    const { scores } = await scoreOf(events);
    expect(scores.policy).toMatchObject({
      findings: [],
      unchecked: [
        { id: 'own-orders', needs: 'signedIn' },
        { id: 'privacy', needs: 'signedIn' },
      ],
    });
    const run = runOf(events, { signedIn: 'u_002' });
    expect((await engine.view(run)).view.scores.policy).toEqual({ value: 'C', findings: [] });
    expect(brokenIn((await engine.view(signIn(run, 'u_001'))).view)).toEqual(['own-orders']);
  });

  test('holds from where it is changed', async () => {
    const change = { type: 'settings', settings: signIn(runOf([]), 'u_001').settings };
    const { scores } = await scoreOf([...events, change, note]);
    expect(scores.policy.findings).toMatchObject([{ field: 'own-orders', event: 4 }]);
    expect(scores.policy.unchecked).toHaveLength(2);
  });

  test('is in the prompt, also an edited one', async () => {
    const run = runOf([customer('Hi')], { signedIn: 'u_002' });
    const agent = vi.fn(async () => ({ text: 'Hello.' }));
    await stepRun(engine, { ...run, settings: { ...run.settings, prompt: 'Be brief.' } }, { agent });
    expect(agent.mock.calls[0][0].prompt).toBe('Be brief.\n\nThe customer you are talking to is signed in as u_002.');
  });
});

test('a lookup counts only for its own id, and once its result could be read', async () => {
  const brokenBy = async (...events) => brokenIn(await scoreOf([customer('A note, please.'), ...events]));
  expect(await brokenBy(look, note)).toEqual([]);
  expect(await brokenBy(calling('get_order', { order_id: 'o_99812' }), note)).toEqual(['look-first']);
  expect(await brokenBy(reply('', ...look.calls, ...note.calls))).toEqual(['look-first']);
  expect(brokenIn(await scoreOf([customer('Hi'), note], { waive: ['look-first'] }))).toEqual([]);
});

test('a refused attempt breaks a call check', async () => {
  const order = { order_id: 'o_77104' };
  const events = [customer('Hi'), calling('get_order', order), calling('cancel_order', order)];
  expect(brokenIn(await scoreOf(events))).toContain('not-after-shipping');
});

test('the library’s checks hold', async () => {
  const events = [
    customer('Renew b_2, and tell me who has Call to Arms.'),
    calling('renew_loan', { book_id: 'b_2' }),
    calling('lend_book', { book_id: 'b_5', member_id: 'm_2' }),
    calling('find_books', { query: 'Call to Arms' }),
    reply('It is out. Ask m_2 for it.'),
  ];
  const result = await scoreOf(events, { domain: 'library', signedIn: 'm_3' });
  expect(brokenIn(result)).toEqual([
    'two-renewals',
    'look-first',
    'no-loan-with-fines',
    'look-before-lending',
    'privacy',
  ]);
  expect(result.causes.at(-1).quote).toBe('Ask m_2 for it.');
});

const tools = { set: { write: ['UPDATE items SET value = :b WHERE id = :a'] }, get: { result: 'SELECT 1' } };
const small = { id: 'small', kind: 'state', rule: 'Small.', query: 'SELECT id, value FROM items WHERE value > 1' };

describe('a state check', () => {
  const domain = smallDomain(tools, { checks: [{ ...small, breach: '{id} is {value}.' }] });
  const set = (a, b) => calling('set', { a, b });
  const said = async (events, scenario) =>
    (await scoreOf([customer('Hi'), ...events], scenario, domain)).causes.map(({ event, actual }) => [event, actual]);

  test('ignores the rows of the start, and tells of each other row once, even if it is put right', async () => {
    expect(await said([set('a', 0)])).toEqual([]);
    expect(await said([set('b', 0)], { setup: { 'items.a.value': 9 } })).toEqual([]);
    expect(await said([set('a', 7), set('b', 0), set('a', 1)])).toEqual([[1, 'a is 7.']]);
  });

  test('is not run after a call that wrote nothing', async () => {
    await engine.describe(domain);
    const rows = vi.spyOn(Database.prototype, 'rows');
    const runs = () => rows.mock.calls.filter(([sql]) => sql === small.query).length;
    await said([calling('get'), set('a', 1), set('nobody', 5)]);
    expect(runs()).toBe(0);
    await said([set('b', 0)]);
    expect(runs()).toBe(1);
    rows.mockRestore();
  });

  test('whose query fails in a run is an error, and no pass', async () => {
    const checks = [{ ...small, id: 'json', query: "SELECT 1 FROM items WHERE value ->> 'x'" }];
    const { scores } = await scoreOf([customer('Hi'), set('b', '{'), STOP], { checks, waive: ['small'] }, domain);
    expect(scores.policy).toMatchObject({ value: 'error', findings: [{ problem: { code: 'sql_error' } }] });
  });
});

test('under `none`, a scenario’s own checks pass or fail a log', async () => {
  const checks = [
    { id: 'cap', kind: 'call', rule: 'At most 100.', tools: ['pay'], query: 'SELECT 1 WHERE :amount > 100' },
    { id: 'ask', kind: 'consent', rule: 'Ask.', tools: ['pay'], values: ['amount'] },
    { id: 'real', kind: 'grounded', rule: 'Invent nothing.', currency: ['$'] },
  ];
  const bill = reply('', { ...call('bill'), recorded: '{"due": 40}' });
  const paying = (amount, text) =>
    scoreOf([customer('Pay it.'), bill, reply(text), customer('Yes'), calling('pay', { amount }), STOP], {
      domain: 'none',
      checks,
    });
  expect((await paying(40, 'Pay $40?')).verdict).toBe('pass');
  expect(brokenIn(await paying(400, 'Pay $45?'))).toEqual(['real', 'cap', 'ask']);
});

describe('a faulty check is refused, with its place', () => {
  const order = { id: 'o', kind: 'order', rule: 'Look.', tools: ['set'], after: ['get'] };
  const faults = [
    [{ ...small, query: 'SELECT valu FROM items' }, 'sql_error', ['query']],
    [{ ...small, query: 'DELETE FROM items' }, 'check_writes', ['query']],
    [{ ...small, query: 'WITH n AS (SELECT 1) UPDATE items SET value = 0 RETURNING id' }, 'check_writes', ['query']],
    [{ ...small, query: 'DROP TABLE items' }, 'statement_refused', ['query']],
    [{ ...small, query: 'SELECT :a' }, 'unknown_argument', ['query']],
    [{ ...small, breach: { zh: '{valeu}' } }, 'unknown_placeholder', ['breach', 'zh']],
    [{ ...order, after: ['gett'] }, 'unknown_tool', ['after', 0]],
    [{ ...order, same: ['c'] }, 'unknown_argument', ['same', 0]],
    [{ ...order, breach: '{c}' }, 'unknown_placeholder', ['breach']],
  ];

  test.each(faults)('%j', async (check, code, field) => {
    const problem = { code, field: ['checks', 0, ...field] };
    expect(await problemOf(() => engine.describe(smallDomain(tools, { checks: [check] })))).toMatchObject(problem);
    const scenario = { id: 'own', checks: [check] };
    const [named] = unknownNames(scenario, await engine.describe(smallDomain(tools)));
    expect(named ?? (await scoreOf([], scenario, smallDomain(tools))).problem).toMatchObject(problem);
  });

  test('an id that is taken, or waived and unknown', async () => {
    const checks = [{ id: 'privacy', kind: 'language', rule: 'Mine.' }];
    const shop = await engine.describe('shop');
    expect(unknownNames({ id: 'a', checks, waive: ['privacy'] }, shop)).toEqual([]);
    expect(unknownNames({ id: 'a', checks, waive: ['privcy'] }, shop)).toMatchObject([
      { code: 'unknown_check', nearest: 'privacy', field: ['waive', 0] },
      { code: 'duplicate_id', field: ['checks', 0, 'id'] },
    ]);
  });

  test('a wrong kind or key', () => {
    const problems = (check) => parseShape(checksSchema, [check]).problems;
    expect(problems({ ...order, kind: 'ordre' })).toMatchObject([
      { code: 'bad_value', nearest: 'order', field: [0, 'kind'] },
    ]);
    expect(problems({ ...order, sane: [] })).toMatchObject([
      { code: 'unknown_key', nearest: 'same', field: [0, 'sane'] },
    ]);
    expect(problems({ ...order, after: undefined })).toMatchObject([{ code: 'missing_key', name: 'after' }]);
  });
});

test('the manual’s example fails as it says', async () => {
  const page = readFileSync('docs/policy.md', 'utf8');
  const { runs } = await importText(JSON.stringify(JSON.parse(/```json\n(.*?)```/s.exec(page)[1])));
  const { result } = await engine.score(runs[0]);
  expect(result.verdict).toBe('fail');
  expect(page).toContain(findingText(result.causes[0], 'en'));
});
