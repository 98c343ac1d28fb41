import * as z from 'zod';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { LANGS } from '../lang.ts';
import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import { ENDS } from '../run/events.ts';
import { isTest, TESTS } from '../scorers/match.ts';
import { anyJson, dataObject, fields, oneOf, report, textOrNumber, type Field } from '../shape.ts';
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
  .superRefine((byKey: JsonObject, context) => {
    for (const [key, pattern] of Object.entries(byKey)) {
      for (const problem of patternProblems(pattern, [key])) report(context, problem);
    }
  })
  .meta({ type: 'object' });

const name = z.string().min(1);
const phrase = z.union([textOrNumber, z.array(textOrNumber).min(1)]);
const positive = z.int().min(1);
const callPattern = { tool: name, args_match: patterns.optional() };

export const actionSchema = fields({ tool: name, args: dataObject.optional() });

export const scenarioFields = {
  id: textOrNumber,
  title: z.string().optional(),
  domain: name.optional(),
  lang: oneOf(LANGS).optional(),
  tags: z.array(z.string()).optional(),
  scenario: fields({
    instruction: z.string().optional(),
    knownInfo: z.string().optional(),
    unknownInfo: z.string().optional(),
    persona: z.string().optional(),
  }).optional(),
  script: z.array(z.union([z.string(), fields({ when: phrase, say: z.string() })])).optional(),
  setup: dataObject.optional(),
  actions: z.array(actionSchema).optional(),
  outputs: z.array(phrase).optional(),
  forbiddenOutputs: z.array(z.union([textOrNumber, z.array(textOrNumber).min(1), fields({ path: name })])).optional(),
  expectedToolCalls: z
    .array(
      fields({ ...callPattern, occurrence: positive.optional(), match_mode: oneOf(['partial', 'exact']).optional() }),
    )
    .optional(),
  expectedTrajectory: fields({
    mode: oneOf(MODES).optional(),
    calls: z
      .array(fields({ ...callPattern, before: z.array(name).optional(), same: z.array(name).optional() }))
      .optional(),
    forbidden: z.array(fields(callPattern)).optional(),
    confirm: z.array(fields({ tool: name, said: phrase.optional(), answer: phrase.optional() })).optional(),
  }).optional(),
  expectedDbDelta: fields({
    changes: patterns.optional(),
    forbidden: patterns.optional(),
    exclusive: z.boolean().optional(),
  }).optional(),
  expectedEnd: oneOf(ENDS).optional(),
  maxTurns: positive.optional(),
  targetTurns: positive.optional(),
  hashIgnore: z.array(name).optional(),
  metadata: anyJson.optional(),
};

export const scenarioSchema: z.ZodType<Scenario> = fields(scenarioFields);
