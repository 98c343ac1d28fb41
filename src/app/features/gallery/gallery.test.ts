import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checksFor } from '../../../core/domain/checks.ts';
import { withMarker } from '../../../core/run/events.ts';
import { runSchema } from '../../../core/run/schema.ts';
import { causesOf } from '../../../core/view/causes.ts';
import { causeText } from '../../../messages/plain.ts';
import { engine } from '../../../testing/engine.ts';
import { EXAMPLES } from './examples.ts';
import { recordedRun } from './recorded-run.ts';

const cases = EXAMPLES.flatMap((example) => ['en', 'zh'].map((lang) => [example.id, lang, example]));
const labelled = (lang) =>
  readFileSync(`fixtures/labelled.${lang}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(cases)(
  '%s in %s is a faulty conversation as the model wrote it, and fails at its note',
  async (_, lang, example) => {
    const run = await recordedRun(example, lang);
    expect(runSchema.safeParse(run).success).toBe(true);
    const { messages } = labelled(lang).find(({ scenario, label }) => scenario === run.scenario.id && !label.good);
    expect(run.events.map(withMarker)).toEqual(messages.map(({ content }) => content ?? ''));

    const { view, domain } = await engine.view(run);
    const causes = causesOf(view, checksFor(domain, run.scenario));
    const noted = run.events.flatMap(({ note }, index) => (note ? [index] : []));
    expect([view.verdict, noted.length]).toEqual(['fail', 1]);
    // What was never done has no step of its own.
    expect([noted[0], undefined]).toContain(causes[0].lead.event);
    expect(causeText(causes[0].lead, lang)).not.toMatch(/orders\.|[{$\\]/);
  },
);
