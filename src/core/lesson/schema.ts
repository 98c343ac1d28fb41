import * as z from 'zod/mini';
import { LANGS } from '../lang.ts';
import { nearest } from '../nearest.ts';
import { actionSchema, patterns, scenarioFields, scenarioSchema } from '../scenario/schema.ts';
import { fields, localized, addProblem } from '../shape.ts';
import { parsePath } from '../database/path.ts';
import { FACT_NAMES } from './facts.ts';
import { AIDS, LESSON_FORMAT, LESSON_VERSION, type Lesson } from './lesson.ts';

const line = fields({
  customer: z.optional(localized),
  agent: z.optional(localized),
  calls: z.optional(z.array(actionSchema)),
});

const judgeAnswer = fields({
  met: z.boolean(),
  reason: localized,
  message: z.optional(z.int().check(z.gte(1))),
  quote: z.optional(localized),
});

const start = fields({
  scenario: z.union([
    z.string(),
    z
      .partialRecord(z.enum(LANGS), scenarioSchema)
      .check(z.refine((each) => each.en ?? each.zh, { params: { code: 'missing_key', name: 'en' } })),
  ]),
  set: z.optional(z.string()),
  change: z.optional(fields({ ...scenarioFields, id: z.optional(scenarioFields.id) })),
  customer: z.optional(z.enum(['person', 'script'])),
  agent: z.optional(z.string()),
  lines: z.optional(z.array(line).check(z.maxLength(200))),
  judge: z.optional(z.array(judgeAnswer)),
});

const goal = patterns.check(
  z.superRefine((byPath, context) => {
    if (Object.keys(byPath).length === 0) addProblem(context, { code: 'no_checks' });
    for (const path of Object.keys(byPath)) {
      const [name = path] = parsePath(path) ?? [];
      if (!FACT_NAMES.includes(name))
        addProblem(context, { code: 'unknown_key', name, nearest: nearest(name, FACT_NAMES), field: [path] });
    }
  }),
);

export const lessonSchema: z.ZodMiniType<Lesson> = fields({
  format: z.literal(LESSON_FORMAT),
  version: z.literal(LESSON_VERSION),
  id: z.string().check(z.minLength(1)),
  title: localized,
  intro: localized,
  predict: fields({
    question: localized,
    options: z.array(localized).check(z.minLength(2)),
    answer: z.int().check(z.gte(0)),
  }).check(
    z.superRefine(({ options, answer }, context) => {
      if (answer >= options.length)
        addProblem(context, {
          code: 'bad_value',
          name: String(answer),
          detail: `0–${options.length - 1}`,
          field: ['answer'],
        });
    }),
  ),
  steps: z
    .array(
      fields({
        task: localized,
        start: z.optional(start),
        aid: z.optional(z.enum(AIDS)),
        goal,
        hints: z.optional(z.record(z.string(), localized)),
        scorers: z.optional(z.boolean()),
        outcome: localized,
      }),
    )
    .check(z.minLength(1)),
  takeaway: localized,
}).check(
  z.superRefine(({ steps }, context) => {
    if (!steps[0]?.start) addProblem(context, { code: 'missing_key', name: 'start', field: ['steps', 0] });
  }),
);
