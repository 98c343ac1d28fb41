import * as z from 'zod';
import { domainSchema } from '../domain/schema.ts';
import { LANGS } from '../lang.ts';
import { LIMITS } from '../limits.ts';
import { PROBLEM_CODES } from '../problem.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { dataObject } from '../shape.ts';
import { AUTHOR_KINDS, ENDS, MARKERS, type Run, type RunEvent, type RunSettings } from './events.ts';

const text = z.string().optional();
const author = z.object({ kind: z.enum(AUTHOR_KINDS), name: text });
const problem = z.object({ code: z.enum(PROBLEM_CODES), name: text, nearest: text, detail: text });

const authored = {
  by: author,
  usage: z.object({ input: z.number(), output: z.number() }).optional(),
  ms: z.number().optional(),
  cutOff: z.boolean().optional(),
  adjusted: dataObject.optional(),
};

const settings: z.ZodType<RunSettings> = z.object({
  customer: author,
  agent: author,
  judge: author.optional(),
  lang: z.enum(LANGS),
  prompt: text,
  persona: text,
  maxTurns: z.int().min(1).optional(),
  temperature: z.number().optional(),
  contextWindow: z.number().optional(),
});

const call = z.object({ tool: z.string(), args: z.string(), recorded: text, timedOut: z.boolean().optional() });

const event: z.ZodType<RunEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('customer'), ...authored, text: z.string(), marker: z.enum(MARKERS).optional() }),
  z.object({ type: z.literal('agent'), ...authored, text: z.string(), calls: z.array(call) }),
  z.object({ type: z.literal('settings'), settings }),
  z.object({
    type: z.literal('judge'),
    ...authored,
    adheres: z.boolean().optional(),
    reason: text,
    problem: problem.optional(),
  }),
  z.object({ type: z.literal('end'), end: z.enum(ENDS), problem: problem.optional() }),
]);

export const domainRefSchema = z.union([z.string(), domainSchema]);

/** A run as it comes from outside. Keys that it does not name are dropped, so nothing else can ride in. */
export const runSchema: z.ZodType<Omit<Run, 'id'>> = z.object({
  domain: domainRefSchema,
  scenario: scenarioSchema,
  settings,
  events: z
    .custom<unknown>((list) => !Array.isArray(list) || list.length <= LIMITS.events, {
      params: { code: 'too_many_events' },
    })
    .pipe(z.array(event)),
  trial: z.int().optional(),
  name: text,
  config: text,
  recordedReward: z.number().optional(),
  claimedHash: text,
});
