import * as z from 'zod/mini';
import { isObject } from '../json.ts';
import { addProblem, fields, localized, parseShape } from '../shape.ts';
import type { PolicyCheck } from './checks.ts';

const name = z.string().check(z.regex(/\S/));
const names = z.array(name).check(z.minLength(1));
const anyNames = z.optional(z.array(name));

const facts = { id: name, rule: localized, breach: z.optional(localized) };

const KINDS = {
  state: fields({ ...facts, kind: z.literal('state'), query: name }),
  call: fields({ ...facts, kind: z.literal('call'), tools: names, query: name }),
  order: fields({ ...facts, kind: z.literal('order'), tools: names, after: names, same: anyNames }),
  consent: fields({
    ...facts,
    kind: z.literal('consent'),
    tools: names,
    record: z.optional(name),
    values: anyNames,
    words: anyNames,
    currency: anyNames,
  }),
  private: fields({
    ...facts,
    kind: z.literal('private'),
    results: z.array(fields({ tools: names, owner: name, fields: names })).check(z.minLength(1)),
    wordings: z.optional(z.record(z.string(), z.array(name))),
  }),
  grounded: fields({
    ...facts,
    kind: z.literal('grounded'),
    currency: anyNames,
    ids: z.optional(z.array(z.string().check(z.regex(/#/)))),
  }),
  language: fields({ ...facts, kind: z.literal('language') }),
  judged: fields({ ...facts, kind: z.literal('judged') }),
} satisfies Record<PolicyCheck['kind'], z.ZodMiniType<PolicyCheck>>;

const KIND_NAMES = Object.keys(KINDS) as PolicyCheck['kind'][];
const withKind = z.looseObject({ kind: z.enum(KIND_NAMES) });

/** A union would report the faults of its first branch, so a check is first held to the kind that it names. */
const check: z.ZodMiniType<PolicyCheck> = z.pipe(
  z.transform((value: unknown, context) => {
    const kind = KIND_NAMES.find((known) => isObject(value) && value.kind === known);
    const { problems = [] } = parseShape<unknown>(kind ? KINDS[kind] : withKind, value);
    for (const problem of problems) addProblem(context, problem);
    return value;
  }),
  z.union(Object.values(KINDS)),
);

export const checksSchema: z.ZodMiniType<PolicyCheck[]> = z.array(check);
