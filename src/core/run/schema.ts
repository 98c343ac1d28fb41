import * as z from 'zod/mini';
import { ENDS, MARKERS } from '../domain/ends.ts';
import { domainSchema } from '../domain/schema.ts';
import { LANGS } from '../lang.ts';
import { LIMITS } from '../limits.ts';
import { PROBLEM_CODES } from '../problem.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { dataObject } from '../shape.ts';
import { AUTHOR_KINDS, REASONING_EFFORTS, SCORE_VALUES, type Run, type RunEvent, type RunSettings } from './events.ts';

const text = z.optional(z.string());
const author = z.object({ kind: z.enum(AUTHOR_KINDS), name: text });
const problem = z.object({ code: z.enum(PROBLEM_CODES), name: text, nearest: text, detail: text });

const usage = z.optional(z.object({ input: z.number(), output: z.number() }));

const authored = {
  by: author,
  usage,
  window: z.optional(z.number()),
  ms: z.optional(z.number()),
  cutOff: z.optional(z.boolean()),
  adjusted: z.optional(dataObject),
};

const settings: z.ZodMiniType<RunSettings> = z.object({
  customer: author,
  agent: author,
  judge: z.optional(author),
  lang: z.enum(LANGS),
  prompt: text,
  persona: text,
  signedIn: text,
  maxTurns: z.optional(z.int().check(z.gte(1))),
  temperature: z.optional(z.number()),
  reasoningEffort: z.optional(z.enum(REASONING_EFFORTS)),
  contextWindow: z.optional(z.number()),
  scorers: z.optional(z.array(z.string())),
});

const made = { tool: z.string(), args: z.string(), recorded: text };
const call = z.object({ ...made, nested: z.optional(z.array(z.object(made))), timedOut: z.optional(z.boolean()) });

const said = { ...authored, text: z.string(), note: z.optional(z.string().check(z.maxLength(LIMITS.noteLength))) };

const event: z.ZodMiniType<RunEvent> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('customer'),
    ...said,
    marker: z.optional(z.enum(MARKERS)),
    calls: z._default(z.array(call), () => []),
  }),
  z.object({ type: z.literal('agent'), ...said, calls: z.array(call) }),
  z.object({ type: z.literal('settings'), settings }),
  z.object({
    type: z.literal('score'),
    ...authored,
    source: z.enum(['judge', 'program']),
    scores: z.record(
      z.string(),
      z.object({
        value: z.enum(SCORE_VALUES),
        explanation: text,
        asked: text,
        message: z.optional(z.int()),
        quote: text,
      }),
    ),
    about: text,
    problem: z.optional(problem),
  }),
  z.object({ type: z.literal('end'), end: z.enum(ENDS), problem: z.optional(problem), usage }),
]);

const suite = z.object({
  name: z.string(),
  total: z.int().check(z.gte(0)),
  configs: z.array(z.string()),
  concurrency: z.optional(z.int().check(z.gte(1))),
  tokenBudget: z.optional(z.number().check(z.gte(0))),
});

export const domainRefSchema = z.union([z.string(), domainSchema]);

/** A run as it comes from outside. Keys that it does not name are dropped, so nothing else can ride in. */
export const runSchema: z.ZodMiniType<Omit<Run, 'id'>> = z.object({
  domain: domainRefSchema,
  scenario: scenarioSchema,
  settings,
  events: z.pipe(
    z.custom<unknown>((list) => !Array.isArray(list) || list.length <= LIMITS.events, {
      params: { code: 'too_many_events' },
    }),
    z.array(event),
  ),
  oldArithmetic: z.optional(z.boolean()),
  trial: z.optional(z.int()),
  name: text,
  config: text,
  recordedReward: z.optional(z.number()),
  recordedParts: z.optional(z.record(z.string(), z.boolean())),
  doubtedParts: z.optional(z.array(z.string())),
  claimedHash: text,
  date: z.optional(z.iso.datetime({ offset: true })),
  suite: z.optional(suite),
});
