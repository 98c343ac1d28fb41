import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inProject } from '../testing/cli.ts';
import { check } from '../testing/engine.ts';
import { importText } from '../testing/runs.ts';
import { builtInScenarios } from './sets.ts';

describe.each(['shop', 'library'])('the %s sets', (domain) => {
  test('have the same ids in both languages', async () => {
    const ids = async (lang) => (await builtInScenarios(domain, lang)).map(({ id }) => id);
    expect(await ids('zh')).toEqual(await ids('en'));
  });

  test.each(['en', 'zh'])('equal their own parse, since they are loaded without one (%s)', async (lang) => {
    const { scenarios, problems } = await importText(
      readFileSync(inProject(`datasets/${domain}/scenarios.${lang}.jsonl`)),
    );
    expect(problems).toEqual([]);
    expect(await builtInScenarios(domain, lang)).toEqual(scenarios);
  });
});

// The shop's are checked beside its rule agents.
test.each(['en', 'zh'])('the %s library set checks cleanly', async (lang) => {
  const strengths = await Promise.all((await builtInScenarios('library', lang)).map((scenario) => check(scenario)));
  expect(strengths.map(({ errors, warnings }) => [...errors, ...warnings])).toEqual(Array(6).fill([]));
});
