import * as z from 'zod/mini';
import { isObject, type Json } from '../json.ts';
import { dataObject, fields, localized, oneOf, prepared, addProblem } from '../shape.ts';
import { checksSchema } from './checks-schema.ts';
import { SIDES } from './sides.ts';
import type { DomainSource } from './source.ts';

const name = z.string().check(z.minLength(1));

// zod's own check decodes the whole of it.
const base64 = z.stringFormat(
  'base64',
  (text) => text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/=?=$/, '')),
);

const tool = fields({
  // What model providers accept as a function's name.
  name: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  description: z._default(localized, ''),
  parameters: z._default(dataObject, { type: 'object', properties: {} }),
  side: z.optional(oneOf(SIDES)),
  guards: z.optional(z.array(fields({ require: name, error: name, message: z.optional(localized) }))),
  write: z.optional(z.array(name)),
  result: z.optional(name),
  many: z.optional(z.boolean()),
  returns: z.optional(z.unknown() as z.ZodMiniType<Json>),
  script: z.optional(name),
  writes: z.optional(z.boolean()),
  terminal: z.optional(z.boolean()),
}).check(
  z.superRefine((entry, context) => {
    const has = (key: keyof typeof entry): boolean => entry[key] !== undefined;
    const refuseBeside = (key: 'script' | 'returns', others: (keyof typeof entry)[]): void => {
      const other = has(key) && others.find(has);
      if (other) addProblem(context, { code: 'keys_clash', name: other, detail: key, field: [other] });
    };
    refuseBeside('script', ['guards', 'write', 'result', 'many', 'returns']);
    refuseBeside('returns', ['result', 'many']);
    if (entry.side === 'customer' && entry.terminal)
      addProblem(context, { code: 'keys_clash', name: 'terminal', detail: 'side', field: ['terminal'] });
    if (has('writes') && !has('script'))
      addProblem(context, { code: 'unknown_key', name: 'writes', nearest: 'write', field: ['writes'] });
  }),
);

const tools = z.array(tool).check(
  z.superRefine((list, context) =>
    list.forEach((entry, index) => {
      if (list.findIndex((other) => other.name === entry.name) === index) return;
      addProblem(context, { code: 'duplicate_id', name: entry.name, field: [index, 'name'] });
    }),
  ),
);

const persona = z.pipe(
  fields({ id: name, name: z.optional(localized), description: localized }),
  z.transform(({ id, name = id, description }) => ({ id, name, description })),
);

/** Personas come as a list, or by id: `{"A": "Polite."}`. */
const personas = prepared((value) => {
  if (!isObject(value)) return value;
  return Object.entries(value).map(([id, entry]) =>
    isObject(entry) && 'description' in entry ? { id, ...entry } : { id, description: entry },
  );
}, z.array(persona));

/** Also as SQL or `strftime` writes it. With no zone it is refused, since it would be read in the reader's own. */
const moment = prepared(
  (value) => (typeof value === 'string' ? value.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2') : value),
  z.iso.datetime({ offset: true }),
);

export const domainSchema: z.ZodMiniType<DomainSource> = fields({
  id: name,
  version: z._default(z.int().check(z.gte(1)), 1),
  title: z.optional(localized),
  now: moment,
  snapshot: z.array(z.union([name, fields({ table: name, document: name })])),
  hashIgnore: z.optional(z.array(name)),
  tools,
  judge: z.optional(fields({ role: localized, breaches: z.array(localized) })),
  checks: z.optional(checksSchema),
  status: z.optional(fields({ title: localized, tools: z.array(name) })),
  samples: z.optional(name),
  schema: z.optional(z.string()),
  seed: z.optional(z.string()),
  database: z.optional(base64),
  policy: z.optional(localized),
  personas: z.optional(personas),
  functionTools: z.optional(z.array(name)),
});
