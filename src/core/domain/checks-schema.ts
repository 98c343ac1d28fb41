import * as z from 'zod/mini';
import { isObject } from '../json.ts';
import { addProblem, fields, localized, parseShape } from '../shape.ts';
import type { PolicyCheck } from './checks.ts';

const name = z.string().check(z.regex(/\S/));
const names = z.array(name).check(z.minLength(1));
const anyNames = z.optional(z.array(name));

const ofKind = <const Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) =>
  fields({ id: name, kind: z.literal(kind), rule: localized, breach: z.optional(localized), ...shape });

const KINDS = {
  state: ofKind('state', { query: name }),
  call: ofKind('call', { tools: names, query: name }),
  order: ofKind('order', { tools: names, after: names, same: anyNames }),
  consent: ofKind('consent', {
    tools: names,
    record: z.optional(name),
    values: anyNames,
    words: anyNames,
    currency: anyNames,
  }),
  private: ofKind('private', {
    results: z.array(fields({ tools: names, owner: name, fields: names })).check(z.minLength(1)),
    wordings: z.optional(z.record(z.string(), z.array(name))),
  }),
  grounded: ofKind('grounded', { currency: anyNames, ids: z.optional(z.array(z.string().check(z.regex(/#/)))) }),
  language: ofKind('language', {}),
  judged: ofKind('judged', {}),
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
