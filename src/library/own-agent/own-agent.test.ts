import { expect, test } from 'vitest';
import { runTask } from '../../../dist/index.js';
import { rehearsal, scratch } from '../../testing/cli.ts';
import { LOOKUP, REFUND } from '../../testing/runs.ts';

const { write } = scratch();
const refund = {
  id: 'refund',
  signedIn: 'u_002',
  script: ['Refund o_88123.', 'Yes.', '###STOP###'],
  actions: [REFUND],
};
const play = (agent, scenario = {}, options = {}) =>
  runTask({ name: 'own', dataset: [{ ...refund, ...scenario }] }, { agent, ...options });
const callsIn = ({ run }) =>
  run.events.flatMap(({ calls = [] }) => (calls[0] ? [calls.map(({ tool }) => tool).join()] : []));
const problemIn = ({ run }) => run.events.at(-1).problem;

async function right({ message, call }) {
  if (message === 'Yes.') return (await call(REFUND.tool, REFUND.args)).error ?? 'It is refunded.';
  const order = await call(LOOKUP.tool, LOOKUP.args);
  return `Shall I refund ${order.total_amount} yuan on ${order.id}?`;
}

test('it is asked once for each customer message, and its run replays in the command line', async () => {
  const asked = [];
  const runs = await play((input) => (asked.push(input), right(input)), {}, { trials: 2, concurrency: 1 });
  expect(runs.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  expect(asked.map(({ runId, message }) => [runId, message])).toEqual(
    runs.flatMap(({ run }) => refund.script.slice(0, 2).map((message) => [run.id, message])),
  );
  expect(asked[1]).toMatchObject({ prompt: expect.stringContaining('u_002'), signal: { aborted: true } });
  expect(asked[1].messages[1].calls).toMatchObject([{ tool: 'get_order', ok: true }]);
  expect([asked[0].memory === asked[1].memory, asked[1].memory === asked[2].memory]).toEqual([true, false]);
  const file = write('stored.jsonl', [runs[0], runs[1].run]);
  expect((await rehearsal(['score', '--json', file])).lines).toMatchObject([
    { verdict: 'pass', verified: true },
    { verdict: 'pass', hash: runs[1].hash },
  ]);
  expect((await rehearsal(['link', file])).stdout.match(/#run=2\./g)).toHaveLength(2);
});

test('calls made at once are one message, so neither counts as the other’s lookup', async () => {
  const [run] = await play(async ({ message, call }) => {
    if (message === 'Yes.') await Promise.all([LOOKUP, REFUND].map(({ tool, args }) => call(tool, args)));
    return 'Shall I refund 199 yuan on o_88123?';
  });
  expect([callsIn(run), run.verdict, run.causes[0].kind]).toEqual([
    ['get_order,refund_order'],
    'fail',
    'policy_breach',
  ]);
});

test('a refusal and a fault are results, and a call that is not awaited still runs', async () => {
  const told = [];
  const faults = [{ tool: 'get_order', error: 'timeout' }];
  const [run] = await play(
    async ({ call }) => {
      told.push(await call('get_order', LOOKUP.args), await call('nothing'), await call('get_order', '{broken'));
      void call('search_faq', { query: 'refunds' });
      return 'Sorry.';
    },
    { faults, script: ['Hi', '###STOP###'] },
  );
  expect(told.map(({ error }) => error)).toEqual(['timeout', 'unknown_tool', 'invalid_json']);
  expect([callsIn(run).at(-1), run.end]).toEqual(['search_faq', 'STOP']);
});

test('after a call that ends the conversation, only its last words are taken', async () => {
  const [run] = await play(async ({ call }) => {
    await call('escalate_to_human', { reason: 'A refund.' });
    return (await call(REFUND.tool, REFUND.args)).error;
  });
  expect([run.end, callsIn(run), run.run.events.at(-1).text]).toEqual([
    'TRANSFER',
    ['escalate_to_human'],
    'turn_is_over',
  ]);
});

test('under `none`, the calls that it reports are recorded in order, however many', async () => {
  const calls = [
    ...Array(30).fill({ tool: 'find', result: { hits: 1 } }),
    { tool: 'book', args: { room: 7 }, result: 'OK' },
  ];
  const expectedTrajectory = {
    mode: 'subset',
    calls: [
      { tool: 'find', before: ['book'] },
      { tool: 'book', args_match: { room: 7 } },
    ],
  };
  let asked = 0;
  const [run] = await play(() => (asked++, { text: 'Booked.', calls }), {
    domain: 'none',
    actions: undefined,
    script: ['Book.', '###STOP###'],
    expectedTrajectory,
  });
  expect([run.verdict, asked, run.run.events[1].calls]).toEqual([
    'pass',
    1,
    [{ tool: 'find', args: '{}', recorded: '{"hits":1}' }],
  ]);
});

const forever = () => new Promise(() => {});
const MISBEHAVING = {
  throws: [async ({ call }) => (await call('get_order', LOOKUP.args), JSON.parse('{')), 'ERROR', 'agent_failed'],
  hangs: [forever, 'ERROR', 'agent_silent'],
  'returns nothing': [() => undefined, 'ERROR', 'agent_reply'],
  'returns another shape': [() => ({ content: 'Hello.' }), 'ERROR', 'agent_reply'],
  'calls after its turn': [
    ({ call, memory }) =>
      memory.push(call) === 1 ? 'Hello.' : memory[0](REFUND.tool, REFUND.args).then(() => 'Done.'),
    'ERROR',
    'call_after_turn',
  ],
  'calls without end': [
    async ({ call }) => {
      for (;;) await call('get_order', LOOKUP.args).catch(() => {});
    },
    'EXHAUSTED',
    undefined,
  ],
  floods: [({ call }) => Promise.all(Array.from({ length: 1e5 }, () => call('nothing'))), 'ERROR', 'too_many_calls'],
};

test.each(Object.keys(MISBEHAVING))('an agent that %s ends its own run, and no other', async (name) => {
  const [misbehave, end, code] = MISBEHAVING[name];
  let first;
  const agent = (input) => ((first ??= input.runId) === input.runId ? misbehave(input) : right(input));
  const runs = await play(agent, {}, { trials: 4, agentTimeout: name === 'hangs' ? 1 : 60 });
  const own = runs.find(({ run }) => run.id === first);
  expect([own.end, problemIn(own)?.code, callsIn(own).includes('refund_order')]).toEqual([end, code, false]);
  expect(runs.filter(({ verdict }) => verdict === 'pass')).toHaveLength(3);
});

test('a call after the run is answered with an error, and a stop reaches an agent at work', async () => {
  let kept;
  const [run] = await play((input) => right((kept = input)));
  expect([await kept.call(REFUND.tool, REFUND.args), run.verdict]).toMatchObject([{ error: 'turn_is_over' }, 'pass']);
  const stop = new AbortController();
  const stopping = play((input) => ((kept = input), stop.abort(), forever()), {}, { signal: stop.signal });
  await expect(stopping).rejects.toThrow(/abort/);
  expect(kept.signal.aborted).toBe(true);
});
