import * as z from 'zod';
import { LANGS } from '../lang.ts';
import { nearest } from '../nearest.ts';
import { actionSchema, patterns, scenarioFields, scenarioSchema } from '../scenario/schema.ts';
import { fields, localized, report } from '../shape.ts';
import { parsePath } from '../world/path.ts';
import { FACT_NAMES } from './facts.ts';
import { AIDS, LESSON_FORMAT, type Lesson } from './lesson.ts';

const line = fields({
  customer: localized.optional(),
  agent: localized.optional(),
  calls: z.array(actionSchema).optional(),
});

const start = fields({
  scenario: z.union([
    z.string(),
    z
      .partialRecord(z.enum(LANGS), scenarioSchema)
      .refine((each) => each.en ?? each.zh, { params: { code: 'missing_key', name: 'en' } }),
  ]),
  change: fields({ ...scenarioFields, id: scenarioFields.id.optional() }).optional(),
  customer: z.enum(['person', 'script']).optional(),
  agent: z.string().optional(),
  lines: z.array(line).max(200).optional(),
});

const goal = patterns.superRefine((byPath, context) => {
  if (Object.keys(byPath).length === 0) report(context, { code: 'no_checks' });
  for (const path of Object.keys(byPath)) {
    const [name = path] = parsePath(path) ?? [];
    if (!FACT_NAMES.includes(name))
      report(context, { code: 'unknown_key', name, nearest: nearest(name, FACT_NAMES), field: [path] });
  }
});

export const lessonSchema: z.ZodType<Lesson> = fields({
  format: z.literal(LESSON_FORMAT),
  version: z.custom<1>((version) => version === 1, { params: { code: 'newer_version' } }),
  id: z.string().min(1),
  title: localized,
  intro: localized,
  predict: fields({ question: localized, options: z.array(localized).min(2), answer: z.int().min(0) }).superRefine(
    ({ options, answer }, context) => {
      if (answer >= options.length)
        report(context, {
          code: 'bad_value',
          name: String(answer),
          detail: `0–${options.length - 1}`,
          field: ['answer'],
        });
    },
  ),
  steps: z
    .array(fields({ task: localized, start: start.optional(), aid: z.enum(AIDS).optional(), goal, outcome: localized }))
    .min(1),
  takeaway: localized,
}).superRefine(({ steps }, context) => {
  if (!steps[0]?.start) report(context, { code: 'missing_key', name: 'start', field: ['steps', 0] });
});
