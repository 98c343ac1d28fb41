import * as z from 'zod/mini';
import { asText, isObject, type Json, type JsonObject } from './json.ts';
import { LANGS } from './lang.ts';
import { nearest } from './nearest.ts';
import type { Problem } from './problem.ts';

// The page's Content-Security-Policy forbids generated code.
z.config({ jitless: true });

export type Field = NonNullable<Problem['field']>;

const toSnake = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const toCamel = (key: string): string => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

export const spellingsOf = (key: string): string[] => [...new Set([key, toSnake(key), toCamel(key)])];

export function addProblem({ issues, value }: z.core.ParsePayload, { field = [], ...problem }: Problem): void {
  issues.push({ code: 'custom', path: field, params: problem, message: problem.code, input: value, continue: true });
}

/** A schema that sees its input only after `prepare` has. */
export function prepared<Value>(
  prepare: (value: unknown, context: z.core.ParsePayload) => unknown,
  schema: z.ZodMiniType<Value>,
): z.ZodMiniType<Value> {
  return z.pipe(z.transform(prepare), schema);
}

/** An object whose keys are read in snake_case and camelCase alike. Any other key is an error. */
export function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const keys = Object.keys(shape);
  const canonical = new Map(keys.flatMap((key) => spellingsOf(key).map((spelling) => [spelling, key])));
  const respell = (value: unknown, context: z.core.ParsePayload): unknown => {
    if (!isObject(value)) return value;
    const entries = new Map<string, Json>();
    for (const [spelling, child] of Object.entries(value)) {
      const key = canonical.get(spelling) ?? spelling;
      if (entries.has(key)) addProblem(context, { code: 'duplicate_key', name: spelling, field: [spelling] });
      if (key === '__proto__') addProblem(context, { code: 'unknown_key', name: key, field: [key] });
      // Serialisers write `null` for what was never set.
      if (child !== null || !canonical.has(spelling)) entries.set(key, child);
    }
    return Object.fromEntries(entries);
  };
  // The known keys ride in the message, for `problemsOf` to find the nearest.
  const error = (issue: { code?: string }): string | undefined =>
    issue.code === 'unrecognized_keys' ? keys.join(' ') : undefined;
  return prepared(respell, z.strictObject(shape, { error })) as never;
}

/** One of some names, in any letter case. */
export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name> {
  const read = (value: unknown): unknown =>
    names.find((name) => typeof value === 'string' && name.toLowerCase() === value.toLowerCase()) ?? value;
  return prepared(read, z.enum(names as readonly [Name, ...Name[]]));
}

/** An object of data, kept as typed: `z.record` would lose a `__proto__` key. */
export const dataObject: z.ZodMiniType<JsonObject> = z
  .custom<JsonObject>(isObject, { params: { code: 'wrong_type', detail: 'object' } })
  .check(z.meta({ type: 'object' }));

export const anyJson = z.any() as z.ZodMiniType<Json>;

/** Text, or a number that stands for its digits. */
export const textOrNumber: z.ZodMiniType<string> = prepared(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().check(z.regex(/\S/)),
);

export const localized = z.union([z.string(), z.partialRecord(z.enum(LANGS), z.string())]);

/** What would have been right, in signs that need no translation. */
function allowedBy(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === 'too_small' && issue.origin === 'number') return `≥ ${issue.minimum}`;
  if (issue.code !== 'invalid_format') return undefined;
  return issue.format === 'datetime'
    ? '2026-05-01T10:00:00Z, 2026-05-01T18:00:00+08:00'
    : issue.format === 'regex'
      ? issue.pattern
      : issue.format;
}

function problemsOf(issue: z.core.$ZodIssue, above: Field): Problem[] {
  const field = [...above, ...(issue.path as Field)];
  const name = field.findLast((key) => typeof key === 'string');
  const typed =
    issue.code === 'invalid_type' ||
    issue.code === 'invalid_union' ||
    issue.code === 'invalid_value' ||
    issue.code === 'custom';
  if (typed && issue.input === undefined && typeof field.at(-1) === 'string') {
    return [{ code: 'missing_key', name, field: field.slice(0, -1) }];
  }
  switch (issue.code) {
    case 'custom':
      return [{ name, ...(issue.params as Problem), field }];
    case 'unrecognized_keys':
      return issue.keys.map((key) => ({
        code: 'unknown_key',
        name: key,
        nearest: nearest(key, issue.message.split(' ')),
        field: [...field, key],
      }));
    case 'invalid_type':
      return [{ code: 'wrong_type', name, detail: issue.expected, field }];
    case 'invalid_value': {
      const values = issue.values.map(String);
      return [
        {
          code: 'bad_value',
          name: JSON.stringify(issue.input),
          nearest: nearest(asText(issue.input), values),
          detail: values.join(', '),
          field,
        },
      ];
    }
    case 'invalid_union': {
      // The branch that got past its type check is the one that the author meant.
      const branches = issue.errors.map((issues) => issues.flatMap((inner) => problemsOf(inner, field)));
      const isTypeOnly = ([first]: Problem[]): boolean =>
        first?.code === 'wrong_type' && first.field!.length === field.length;
      const detail = [...new Set(branches.map(([first]) => first?.detail))].join(' | ');
      return (
        branches.find((branch) => !isTypeOnly(branch)) ?? [
          { code: detail ? 'wrong_type' : 'bad_value', name, detail, field },
        ]
      );
    }
    default:
      return [{ code: 'bad_value', name: JSON.stringify(issue.input), detail: allowedBy(issue), field }];
  }
}

export type Parsed<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

export function parseShape<Value>(schema: z.ZodMiniType<Value>, input: unknown, at: Field = []): Parsed<Value> {
  try {
    const parsed = schema.safeParse(input, { reportInput: true });
    return parsed.success
      ? { value: parsed.data }
      : { problems: parsed.error.issues.flatMap((issue) => problemsOf(issue, at)) };
  } catch (error) {
    // zod overflows the stack on a record with some hundred thousand faults.
    if (error instanceof RangeError) return { problems: [{ code: 'unknown_record', field: at }] };
    throw error;
  }
}
