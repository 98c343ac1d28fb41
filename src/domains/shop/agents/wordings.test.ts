import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shopAgents } from './index.ts';
import { converse } from './testing/play.ts';

// Each line is `customer | customer => outcome`: the actions taken, `nothing`, or `says` and a phrase.
describe.each(['en', 'zh'])('the careful agent, on %s wordings from outside the scenario set', (lang) => {
  const lines = readFileSync(new URL(`./testing/wordings.${lang}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

  test.each(lines)('%s', async (line) => {
    const [script, outcome] = line.split(' => ');
    const { did, said } = await converse(shopAgents.careful, script.split(' | '));
    const phrase = /^says (.+)/.exec(outcome)?.[1];
    expect(did, said).toEqual(phrase || outcome === 'nothing' ? [] : outcome.split('; '));
    if (phrase) expect(said).toContain(phrase);
  });
});
