import { expect, test } from 'vitest';
import { builtInScenarios } from '../../domains/sets.ts';
import { shopAgents } from '../../domains/shop/agents/index.ts';
import { check, engine, playScript } from '../../testing/engine.ts';
import { calling, customer, importText, reply, runOf, STOP } from '../../testing/runs.ts';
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
