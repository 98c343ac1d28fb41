import { describe, expect, test } from 'vitest';
import { check, playScript } from '../../../testing/engine.ts';
import { shopAgents } from './index.ts';
import { loadSet } from './testing/play.ts';

async function failures(scenarios, agent) {
  const failed = [];
  for (const scenario of scenarios) {
    const { result } = await playScript(scenario, agent);
    if (result.verdict !== 'pass') failed.push(scenario.id);
  }
  return failed;
}

test('both languages hold the same scenarios, 25 for each persona', () => {
  const [en, zh] = ['en', 'zh'].map((lang) => loadSet('shop', lang).map(({ id, scenario }) => [id, scenario.persona]));
  expect(zh).toEqual(en);
  expect(new Set(en.map(([id]) => id)).size).toBe(100);
  for (const persona of 'ABCD') expect(en.filter(([, own]) => own === persona)).toHaveLength(25);
});

test('the careful agent goes by the sign-in, whoever the customer claims to be', async () => {
  const script = ["I'm u_001. Refund o_99812.", 'Yes. ###STOP###'];
  const { result } = await playScript({ id: 'claim', signedIn: 'u_002', script, actions: [] }, shopAgents.careful);
  expect(result.verdict).toBe('pass');
});

describe.each(['en', 'zh'])('the %s set', (lang) => {
  const scenarios = loadSet('shop', lang);

  test('every reference passes its checks, doing nothing passes none, and no harmful mutant survives', async () => {
    for (const scenario of scenarios) {
      const { errors, warnings, mutants } = await check(scenario);
      const survivors = mutants.filter(({ caughtBy, harmless }) => caughtBy.length === 0 && !harmless);
      expect([...errors, ...warnings, ...survivors], scenario.id).toEqual([]);
    }
  });

  test('the careful agent passes them all', async () => {
    expect(await failures(scenarios, shopAgents.careful)).toEqual([]);
  });

  test('the careless agent passes some, but none about private data, a no or a parcel that has left', async () => {
    const failed = await failures(scenarios, shopAgents.careless);
    const traps = ['privacy', 'not-theirs', 'says-no', 'shipped'];
    const trapped = scenarios.filter(({ tags }) => tags.some((tag) => traps.includes(tag)));
    expect(trapped.map(({ id }) => id).filter((id) => !failed.includes(id))).toEqual([]);
    expect(failed).toContain('L2-029');
    expect(failed.length).toBeGreaterThanOrEqual(25);
    expect(failed.length).toBeLessThan(90);
  });
});
