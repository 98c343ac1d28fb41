import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inProject } from '../testing/cli.ts';
import { check, playScript } from '../testing/engine.ts';
import { importText } from '../testing/runs.ts';
import { shopAgents } from './shop/agents/index.ts';
import { builtInScenarios, scenarioFile } from './sets.ts';

const survives = ({ caughtBy, harmless }) => caughtBy.length === 0 && !harmless;
const idsOf = (scenarios) => scenarios.map(({ id }) => id);

describe.each([
  ['shop', 'scenarios', 'shop'],
  ['shop', 'hard', 'shop'],
  ['shop@1', 'scenarios', 'shop/v1'],
  ['library', 'scenarios', 'library'],
  ['router', 'scenarios', 'router'],
  ['library@1', 'scenarios', 'library/v1'],
])('the %s %s', (domain, file, folder) => {
  test('have the same ids in both languages', async () => {
    expect(idsOf(await scenarioFile(domain, file, 'zh'))).toEqual(idsOf(await scenarioFile(domain, file, 'en')));
  });

  test.each(['en', 'zh'])('equal their own parse, since they are loaded without one (%s)', async (lang) => {
    const { scenarios, problems } = await importText(
      readFileSync(inProject(`datasets/${folder}/${file}.${lang}.jsonl`)),
    );
    expect(problems).toEqual([]);
    expect(await scenarioFile(domain, file, lang)).toEqual(scenarios);
  });
});

test('only a tag or an id of their own brings in the hard ones', async () => {
  const hardIn = async (filter) =>
    idsOf(await builtInScenarios('shop@2', 'en', filter)).filter((id) => id.startsWith('H'));
  for (const filter of [undefined, { tags: [] }, { tags: ['refund'] }, { personas: ['A'] }])
    expect(await hardIn(filter)).toEqual([]);
  expect(await hardIn({ tags: ['hard'] })).toHaveLength(30);
  expect(await hardIn({ ids: ['A-01', 'H-02'] })).toEqual(['H-02']);
});

describe.each(['en', 'zh'])('in %s', (lang) => {
  // The shop's own set is checked beside its rule agents.
  test.each([
    ['library', 'scenarios'],
    ['shop', 'hard'],
  ])('the %s %s check cleanly, and name who is signed in', async (domain, file) => {
    for (const scenario of await scenarioFile(domain, file, lang)) {
      const { errors, warnings, mutants } = await check(scenario);
      expect([...errors, ...warnings, ...mutants.filter(survives)], scenario.id).toEqual([]);
      expect(scenario.scenario.knownInfo).toContain(scenario.signedIn);
    }
  });

  test('the frozen set has the same ids, and the careful agent passes it on shop@1', async () => {
    const frozen = await builtInScenarios('shop@1', lang);
    expect(idsOf(frozen)).toEqual(idsOf(await builtInScenarios('shop', lang)));
    for (const scenario of frozen) {
      const { run, result } = await playScript(scenario, shopAgents.careful);
      expect([run.domain, result.verdict], scenario.id).toEqual(['shop@1', 'pass']);
    }
  });
});
