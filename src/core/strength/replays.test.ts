import { expect, test } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { everyBuiltInScenario } from '../../domains/sets.ts';
import { check } from '../../testing/engine.ts';
import { longScenario } from '../../testing/long-scenario.ts';
import { diffStates } from '../database/delta.ts';
import { unguarded } from '../run/played-call.ts';
import { replayAll } from '../run/replay.ts';
import { loadImage } from '../world/image.ts';
import { Replays } from './replays.ts';

// Its mutants go back many times, past faults and past rows that a state check has already returned.
const query = 'SELECT order_id FROM notes GROUP BY order_id HAVING count(*) > 1';
const long = {
  ...longScenario(20),
  lang: 'zh',
  faults: [{ tool: 'get_order', call: 7, error: 'timeout', message: 'Try again.' }],
  checks: [{ id: 'few-notes', kind: 'state', rule: 'One note at most.', query }],
};
const setup = { 'orders.o_99812.status': 'shipped' };

test('shared replays give what separate ones do, with faults, setups and queries', async () => {
  const image = await loadImage(await domainFinder()('shop@2'));
  const all = await everyBuiltInScenario('shop', 'zh');
  const chosen = all.filter(({ faults, setup }, index) => faults || (setup && index % 3 === 0) || index % 25 === 0);
  expect(chosen.length).toBeGreaterThan(10);
  for (const scenario of [...chosen, long, { ...long, setup }]) {
    const replays = new Replays(image, scenario, unguarded);
    // A reference that breaks a check has no mutants.
    const { errors, mutants } = await check(scenario.id === long.id ? { ...scenario, checks: [] } : scenario);
    if (scenario.id === long.id) expect([errors, mutants.length > 50]).toEqual([[], true]);
    for (const { events } of mutants) {
      const shared = replays.of(events);
      const separate = replayAll(image, scenario, events, unguarded, { lang: 'zh' });
      expect(shared.steps, scenario.id).toEqual(separate.steps);
      expect(diffStates(shared.stateAt(Infinity), separate.stateAt(Infinity)), scenario.id).toEqual([]);
    }
    replays.close();
  }
});
