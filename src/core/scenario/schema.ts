import * as z from 'zod/mini';
import { ENDS } from '../domain/ends.ts';
import { checksSchema } from '../domain/checks-schema.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { LANGS } from '../lang.ts';
import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import { anyJson, dataObject, fields, oneOf, addProblem, textOrNumber, type Field } from '../shape.ts';
import { isTest, TESTS } from './match.ts';
import { MODES, type Scenario } from './scenario.ts';

const OPERAND_TYPES: Record<string, string> = {
  $gt: 'number',
  $gte: 'number',
  $lt: 'number',
  $lte: 'number',
  $oneOf: 'array',
  $unordered: 'array',
  $exists: 'boolean',
};

/** A mistyped test would match nothing, and under `forbidden` that would turn the check off. */
function patternProblems(pattern: Json, field: Field): Problem[] {
  if (Array.isArray(pattern)) return pattern.flatMap((child, index) => patternProblems(child, [...field, index]));
  if (!isObject(pattern)) return [];
  return Object.entries(pattern).flatMap(([name, child]): Problem[] => {
    const at = [...field, name];
    if (!isTest(pattern)) return patternProblems(child, at);
    if (!Object.hasOwn(TESTS, name))
      return [{ code: 'unknown_key', name, nearest: nearest(name, Object.keys(TESTS)), field: at }];
    const wanted = OPERAND_TYPES[name];
    const type = Array.isArray(child) ? 'array' : typeof child;
    return wanted && wanted !== type
      ? [{ code: 'wrong_type', name, detail: wanted, field: at }]
      : patternProblems(child, at);
  });
}

export const patterns = dataObject
  .check(
    z.superRefine((byKey: JsonObject, context) => {
      for (const [key, pattern] of Object.entries(byKey)) {
        for (const problem of patternProblems(pattern, [key])) addProblem(context, problem);
      }
    }),
  )
  .check(z.meta({ type: 'object' }));

const name = z.string().check(z.minLength(1));
const phrase = z.union([textOrNumber, z.array(textOrNumber).check(z.minLength(1))]);
const positive = z.int().check(z.gte(1));
const callPattern = { tool: name, args_match: z.optional(patterns) };

export const actionSchema = fields({ tool: name, args: z.optional(dataObject) });

export const scenarioFields = {
  id: textOrNumber,
  title: z.optional(z.string()),
  domain: z.optional(name),
  lang: z.optional(oneOf(LANGS)),
  tags: z.optional(z.array(z.string())),
  scenario: z.optional(
    fields({
      instruction: z.optional(z.string()),
      knownInfo: z.optional(z.string()),
      unknownInfo: z.optional(z.string()),
      persona: z.optional(z.string()),
    }),
  ),
  script: z.optional(z.array(z.union([z.string(), fields({ when: phrase, say: z.string() })]))),
  setup: z.optional(dataObject),
  actions: z.optional(z.array(actionSchema)),
  outputs: z.optional(z.array(phrase)),
  forbiddenOutputs: z.optional(
    z.array(z.union([textOrNumber, z.array(textOrNumber).check(z.minLength(1)), fields({ path: name })])),
  ),
  expectedToolCalls: z.optional(
    z.array(
      fields({ ...callPattern, occurrence: z.optional(positive), match_mode: z.optional(oneOf(['partial', 'exact'])) }),
    ),
  ),
  expectedTrajectory: z.optional(
    fields({
      mode: z.optional(oneOf(MODES)),
      calls: z.optional(
        z.array(fields({ ...callPattern, before: z.optional(z.array(name)), same: z.optional(z.array(name)) })),
      ),
      forbidden: z.optional(z.array(fields(callPattern))),
      confirm: z.optional(z.array(fields({ tool: name, said: z.optional(phrase), answer: z.optional(phrase) }))),
    }),
  ),
  expectedDbDelta: z.optional(
    fields({
      changes: z.optional(patterns),
      forbidden: z.optional(patterns),
      exclusive: z.optional(z.boolean()),
    }),
  ),
  signedIn: z.optional(textOrNumber),
  waive: z.optional(z.array(name)),
  checks: z.optional(checksSchema),
  criteria: z.optional(z.array(name)),
  expectedEnd: z.optional(oneOf(ENDS)),
  maxTurns: z.optional(positive),
  targetTurns: z.optional(positive),
  hashIgnore: z.optional(z.array(name)),
  metadata: z.optional(anyJson),
};

export const scenarioSchema: z.ZodMiniType<Scenario> = fields(scenarioFields);
