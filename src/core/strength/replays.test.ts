import { expect, test } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { everyBuiltInScenario } from '../../domains/sets.ts';
import { check } from '../../testing/engine.ts';
import { diffStates } from '../database/delta.ts';
import { unguarded } from '../run/played-call.ts';
import { replayAll } from '../run/replay.ts';
import { loadImage } from '../world/image.ts';
import { Replays } from './replays.ts';

test('shared replays give what separate ones do, with faults, setups and queries', async () => {
  const image = await loadImage(await domainFinder()('shop@2'));
  const all = await everyBuiltInScenario('shop', 'zh');
  const chosen = all.filter(({ faults, setup }, index) => faults || (setup && index % 3 === 0) || index % 25 === 0);
  expect(chosen.length).toBeGreaterThan(10);
  for (const scenario of chosen) {
    const replays = new Replays(image, scenario, unguarded);
    for (const { events } of (await check(scenario)).mutants) {
      const shared = replays.of(events);
      const separate = replayAll(image, scenario, events, unguarded, { lang: 'zh' });
      expect(shared.steps, scenario.id).toEqual(separate.steps);
      expect(diffStates(shared.stateAt(Infinity), separate.stateAt(Infinity)), scenario.id).toEqual([]);
    }
    replays.close();
  }
});
