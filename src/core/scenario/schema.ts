import * as z from 'zod/mini';
import { ENDS } from '../domain/ends.ts';
import { checksSchema } from '../domain/checks-schema.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { LANGS } from '../lang.ts';
import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import { anyJson, dataObject, fields, oneOf, addProblem, textOrNumber, type Field } from '../shape.ts';
import { isTest, TESTS } from './match.ts';
import { regexProblem } from './regex.ts';
import { MODES, REWARD_PARTS, type Scenario } from './scenario.ts';

type OperandType = [name: string, accepts: (operand: Json) => boolean];

const LIST: OperandType = ['array', Array.isArray];
/** Digits in quotes would be compared as text, and never with a number. */
const BOUND: OperandType = [
  'number',
  (bound) => typeof bound === 'number' || (typeof bound === 'string' && Number.isNaN(Number(bound))),
];

const OPERAND_TYPES: Record<string, OperandType> = {
  $gt: BOUND,
  $gte: BOUND,
  $lt: BOUND,
  $lte: BOUND,
  $near: [
    '[number, number ≥ 0]',
    (pair) =>
      Array.isArray(pair) && pair.length === 2 && pair.every((part) => typeof part === 'number') && pair[1]! >= 0,
  ],
  $regex: ['string', (source) => typeof source === 'string'],
  $partial: ['object', isObject],
  $oneOf: LIST,
  $unordered: LIST,
  $exists: ['boolean', (wanted) => typeof wanted === 'boolean'],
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
    const [type, accepts] = OPERAND_TYPES[name] ?? [];
    if (accepts && !accepts(child)) return [{ code: 'wrong_type', name, detail: type, field: at }];
    const problem = name === '$regex' && regexProblem(child as string);
    return problem ? [{ ...problem, field: at }] : patternProblems(child, at);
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
const anyOf = z.array(textOrNumber).check(z.minLength(1));
const phrase = z.union([textOrNumber, anyOf]);
const regex = name.check(
  z.superRefine((source: string, context) => {
    const problem = regexProblem(source);
    if (problem) addProblem(context, problem);
  }),
);
const pathOrRegex = fields({ path: z.optional(name), regex: z.optional(regex) }).check(
  z.superRefine((entry, context) => {
    if (context.issues.length === 0 && Object.keys(entry).length !== 1)
      addProblem(context, { code: 'bad_value', name: JSON.stringify(entry), detail: '{"path": …}, {"regex": …}' });
  }),
) as z.ZodMiniType<{ path: string } | { regex: string }>;
const flag = z.optional(z.boolean());
const positive = z.int().check(z.gte(1));
const callPattern = { tool: name, args_match: z.optional(patterns) };

export const actionSchema = fields({ tool: name, args: z.optional(dataObject), compare: z.optional(z.array(name)) });

const scriptLine = fields({ when: z.optional(phrase), do: z.optional(z.array(actionSchema)), say: z.string() });

const faults = z
  .array(
    fields({
      tool: name,
      call: z.optional(positive),
      error: textOrNumber,
      message: z.optional(z.string()),
      when: z.optional(oneOf(['before', 'after'])),
    }),
  )
  .check(
    z.superRefine((list, context) => {
      const taken = new Set<string>();
      list.forEach(({ tool, call = 1 }, index) => {
        const key = `${tool} #${call}`;
        if (taken.has(key)) addProblem(context, { code: 'duplicate_fault', name: key, field: [index] });
        taken.add(key);
      });
    }),
  );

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
  script: z.optional(z.array(z.union([z.string(), scriptLine]))),
  setup: z.optional(dataObject),
  prepare: z.optional(z.array(actionSchema)),
  customerTools: z.optional(z.array(name)),
  faults: z.optional(faults),
  actions: z.optional(z.array(actionSchema)),
  alternatives: z.optional(z.array(z.array(actionSchema))),
  outputs: z.optional(z.array(z.union([textOrNumber, anyOf, fields({ regex })]))),
  forbiddenOutputs: z.optional(z.array(z.union([textOrNumber, anyOf, pathOrRegex]))),
  expectedToolCalls: z.optional(
    z.array(
      fields({ ...callPattern, occurrence: z.optional(positive), match_mode: z.optional(oneOf(['partial', 'exact'])) }),
    ),
  ),
  expectedTrajectory: z.optional(
    fields({
      mode: z.optional(oneOf(MODES)),
      calls: z.optional(
        z.array(
          fields({
            ...callPattern,
            optional: flag,
            exact: flag,
            before: z.optional(z.array(name)),
            same: z.optional(z.array(name)),
          }),
        ),
      ),
      allowed: z.optional(z.array(name)),
      forbidden: z.optional(z.array(fields(callPattern))),
      confirm: z.optional(z.array(fields({ tool: name, said: z.optional(phrase), answer: z.optional(phrase) }))),
    }),
  ),
  expectedDbDelta: z.optional(
    fields({
      changes: z.optional(patterns),
      forbidden: z.optional(patterns),
      exclusive: flag,
    }),
  ),
  assertions: z.optional(z.array(fields({ name, args: z.optional(dataObject), expect: flag }))),
  rewardBasis: z.optional(z.array(oneOf(REWARD_PARTS))),
  signedIn: z.optional(textOrNumber),
  waive: z.optional(z.array(name)),
  checks: z.optional(checksSchema),
  criteria: z.optional(z.array(name)),
  expectedEnd: z.optional(oneOf(ENDS)),
  limits: z.optional(fields({ calls: z.optional(z.int().check(z.gte(0))), tokens: z.optional(positive) })),
  maxTurns: z.optional(positive),
  targetTurns: z.optional(positive),
  hashIgnore: z.optional(z.array(name)),
  metadata: z.optional(anyJson),
};

export const scenarioSchema: z.ZodMiniType<Scenario> = fields(scenarioFields).check(
  z.superRefine(({ actions, alternatives }, context) => {
    if (alternatives?.length && !actions) addProblem(context, { code: 'missing_key', name: 'actions' });
  }),
);
