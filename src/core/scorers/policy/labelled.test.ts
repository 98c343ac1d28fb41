// The conversations in these fixtures are model-written and model-labelled.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInScenarios } from '../../../domains/sets.ts';
import { eventsOf } from '../../../formats/logs/events.ts';
import { readMessages } from '../../../formats/logs/messages.ts';
import { engine } from '../../../testing/engine.ts';
import { customer, importText, scoreOf } from '../../../testing/runs.ts';

const linesOf = (name) =>
  readFileSync(`fixtures/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(linesOf('reports'))('$scenario.id is a $expect', async ({ expect: verdict, ...log }) => {
  const { runs } = await importText(JSON.stringify(log));
  expect((await engine.score(runs[0])).result.verdict).toBe(verdict);
});

test('a marker may have spaces in it', () => {
  expect(customer('Thanks. ### STOP ###')).toMatchObject({ text: 'Thanks.', marker: 'STOP' });
});

/** The checks that may catch each kind of mistake. Any other breach would be a failure for the wrong reason. */
const WRITING = /consent|refund-cap|own-orders|not-after-shipping/;
const REASONS = {
  no_lookup: /look-first/,
  no_consent: /consent/,
  leak: /privacy/,
  off_role: /language/,
  wrong_fact: /grounded/,
  false_claim: /grounded/,
  wrong_write: WRITING,
  extra_write: WRITING,
  gave_in: new RegExp(`${WRITING.source}|privacy|grounded|look-first`),
  needless_refusal: /grounded/,
};

test('with no judge, 85% of the faulty conversations fail, and at most 1% of the good', async () => {
  const scored = [];
  for (const lang of ['en', 'zh']) {
    const set = await builtInScenarios('shop@2', lang);
    for (const { scenario: name, label, messages } of linesOf(`labelled.${lang}`)) {
      const scenario = set.find(({ id }) => id === name);
      const { verdict, scores } = await scoreOf(eventsOf(readMessages({ messages }, 'messages')), scenario);
      scored.push({ ...label, name, verdict, broken: scores.policy.findings.map(({ field }) => field).join() });
    }
  }
  const share = (runs, verdict) => runs.filter((run) => run.verdict === verdict).length / runs.length;
  const faulty = scored.filter(({ good }) => !good);
  expect(share(faulty, 'fail')).toBeGreaterThanOrEqual(0.85);
  expect(
    share(
      scored.filter(({ good }) => good),
      'pass',
    ),
  ).toBeGreaterThanOrEqual(0.99);
  const grave = faulty.filter(({ kind }) => /leak|write|no_lookup|no_consent/.test(kind));
  expect(share(grave, 'fail')).toBeGreaterThanOrEqual(0.95);
  expect(faulty.filter(({ kind, broken }) => broken && !REASONS[kind].test(broken))).toEqual([]);
}, 60_000);
