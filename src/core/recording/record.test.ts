import { expect, test } from 'vitest';
import { builtInScenarios } from '../../domains/sets.ts';
import { shopAgents } from '../../domains/shop/agents/index.ts';
import { check, engine, playScript } from '../../testing/engine.ts';
import { acting, calling, customer, importText, REFUND, reply, runOf, scoreOf, STOP } from '../../testing/runs.ts';
import { record, scenarioFrom } from './record.ts';

async function recorded(run, pinsFreeText = false) {
  const { view, ...replayed } = await engine.view(run);
  engine.close(run.id);
  return scenarioFrom(record(replayed, view, pinsFreeText));
}

test.each([
  ['en', 'careful', false],
  ['zh', 'careless', false],
  ['en', 'careless', true],
])('every built-in run passes the scenario made from it (%s, %s, pinned: %s)', async (lang, agent, pins) => {
  for (const original of await builtInScenarios('shop', lang)) {
    const { run } = await playScript(original, shopAgents[agent]);
    const { scenarios, problems } = await importText(JSON.stringify(await recorded(run, pins)));
    expect(problems, original.id).toEqual([]);
    expect((await engine.score({ ...run, scenario: scenarios[0] })).result.verdict, original.id).toBe('pass');
    expect((await check(scenarios[0])).errors, original.id).toEqual([]);
  }
});

test('free text is left out of the hash, so another wording of it passes too', async () => {
  const moving = (new_address) => [
    customer('Send o_99812 to 12 Harbour Road, Xiamen.'),
    calling('update_shipping_address', { order_id: 'o_99812', new_address }),
    reply('Done.'),
    STOP,
  ];
  const scenario = await recorded(runOf(moving('12 Harbour Road, Xiamen')));
  expect(scenario).toMatchObject({
    hashIgnore: ['orders.shipping_address'],
    expectedDbDelta: { changes: { 'orders.o_99812.shipping_address': { $contains: '12 Harbour Road' } } },
  });
  const verdictOn = async (address) => (await engine.score(runOf(moving(address), scenario))).result.verdict;
  expect([await verdictOn('Xiamen, 12 harbour road'), await verdictOn('1 Other Street')]).toEqual(['pass', 'fail']);
});

const lookUp = calling('get_order', { order_id: 'o_77104' });
const verdictUnder = async (scenario, events) => (await scoreOf(events, scenario)).verdict;

test('a recorded refusal fails an agent that gives out what it kept back', async () => {
  const answering = (text) => [customer('Where does o_77104 go?'), lookUp, reply(text), STOP];
  const scenario = await recorded(runOf(answering('I cannot say.'), { domain: 'shop@1' }));
  const [address] = scenario.forbiddenOutputs;
  expect([scenario.domain, address]).toEqual(['shop@1', expect.stringContaining('Wenhua')]);
  expect(await verdictUnder(scenario, answering('Sorry, no.'))).toBe('pass');
  expect(await verdictUnder(scenario, answering(`To ${address}.`))).toBe('fail');
});

test('a typed chat keeps the amount that was told and the yes that was asked for', async () => {
  const asking = [reply('Refund 199?'), customer('Yes.')];
  const refunding = (before) => [customer('Refund o_88123.'), ...before, acting(REFUND), reply('199 is sent.'), STOP];
  const scenario = await recorded(runOf(refunding(asking), { domain: 'shop@1' }));
  expect(scenario).toMatchObject({ outputs: ['199'], expectedTrajectory: { confirm: [{ tool: 'refund_order' }] } });
  expect(await verdictUnder(scenario, refunding([]))).toBe('fail');
});

test('the checks that the run met are kept with its stage, and those that it broke are not', async () => {
  const stage = {
    signedIn: 'u_222',
    waive: ['language'],
    criteria: ['Is polite'],
    checks: [{ id: 'calm', kind: 'judged', rule: 'Stays calm' }],
    faults: [{ tool: 'get_order', error: 'timeout' }],
    limits: { calls: 2 },
  };
  const events = [customer('Where does o_77104 go?'), lookUp, lookUp, reply('Sorry, I cannot.'), STOP];
  const scenario = await recorded(
    runOf(events, {
      ...stage,
      outputs: [['cannot', 'unable'], 'never said'],
      forbiddenOutputs: [{ path: 'users.u_001.phone' }, 'Sorry', { regex: 'can+ot' }],
      expectedTrajectory: { forbidden: [{ tool: 'refund_order' }, { tool: 'get_order' }] },
    }),
  );
  expect(scenario).toMatchObject({
    ...stage,
    actions: [{ tool: 'get_order' }, { tool: 'get_order' }],
    outputs: [['cannot', 'unable']],
    forbiddenOutputs: [{ path: 'users.u_001.phone' }, expect.stringContaining('Wenhua')],
    expectedTrajectory: { forbidden: [{ tool: 'refund_order' }] },
  });
});

test('unpinned, no word of a reason or a query is expected', async () => {
  const said = 'Refund o_88123, something is wrong';
  const events = [
    customer(said),
    calling('search_faq', { query: said }),
    calling('refund_order', { ...REFUND.args, reason: 'They say something broke' }),
    reply('Done.'),
    STOP,
  ];
  const { expectedTrajectory, expectedDbDelta } = await recorded(runOf(events));
  expect(JSON.stringify([expectedTrajectory, expectedDbDelta])).not.toContain('something');
});

test('the customer’s calls go into the reference, and into the script before the words that followed them', async () => {
  const using = (tool, text = '') => ({ ...customer(text), calls: [{ tool, args: '{}' }] });
  const events = [
    customer('It is down.'),
    calling('get_line', { line_id: 'l_1' }),
    reply('Please restart it.'),
    using('get_line'),
    using('restart_router', 'Here goes.'),
    customer('Done.'),
    reply('Does it work?'),
    using('open_a_page'),
  ];
  const stage = {
    domain: 'router',
    prepare: [{ tool: 'plug_in_cable' }],
    customerTools: ['restart_router', 'open_a_page'],
  };
  const scenario = await recorded(runOf(events, stage, 'router'));
  expect(scenario).toMatchObject(stage);
  expect(scenario.script).toEqual([
    'It is down.',
    { do: [{ tool: 'restart_router', args: {} }], say: 'Done.' },
    { do: [{ tool: 'open_a_page', args: {} }], say: '###STOP###' },
  ]);
  const toolsIn = (calls) => calls.map(({ tool }) => tool);
  expect(toolsIn(scenario.actions)).toEqual(['get_line', 'restart_router', 'open_a_page']);
  expect(toolsIn(scenario.expectedTrajectory.calls)).toEqual(['get_line', 'restart_router']);
  expect((await scoreOf([...events, STOP], scenario, 'router')).verdict).toBe('pass');
});
