import * as z from 'zod';
import { isObject } from '../json.ts';
import { dataObject, fields, localized, report } from '../shape.ts';
import type { DomainSource } from './source.ts';

const name = z.string().min(1);

const tool = fields({
  // What model providers accept as a function's name.
  name: z.string().regex(/^[\w-]{1,64}$/),
  description: z.string().default(''),
  parameters: dataObject.default({ type: 'object', properties: {} }),
  guards: z.array(fields({ require: name, error: name, message: z.string().optional() })).optional(),
  write: z.array(name).optional(),
  result: name.optional(),
  many: z.boolean().optional(),
  terminal: z.boolean().optional(),
});

const tools = z.array(tool).superRefine((list, context) =>
  list.forEach((entry, index) => {
    if (list.findIndex((other) => other.name === entry.name) === index) return;
    report(context, { code: 'duplicate_id', name: entry.name, field: [index, 'name'] });
  }),
);

const persona = fields({ id: name, name: localized.optional(), description: localized }).transform(
  ({ id, name = id, description }) => ({ id, name, description }),
);

/** Personas come as a list, or by id: `{"A": "Polite."}`. */
const personas = z.preprocess((value) => {
  if (!isObject(value)) return value;
  return Object.entries(value).map(([id, entry]) =>
    isObject(entry) && 'description' in entry ? { id, ...entry } : { id, description: entry },
  );
}, z.array(persona));

export const domainSchema: z.ZodType<DomainSource> = fields({
  id: name,
  version: z.int().min(1).default(1),
  title: localized.optional(),
  // With no zone, it would be read in the reader's own.
  now: z.iso.datetime({ offset: true }),
  snapshot: z.array(z.union([name, fields({ table: name, document: name })])),
  hashIgnore: z.array(name).optional(),
  tools,
  judge: fields({ role: localized, breaches: z.array(localized) }).optional(),
  samples: name.optional(),
  schema: z.string().optional(),
  seed: z.string().optional(),
  database: z.base64().optional(),
  policy: localized.optional(),
  personas: personas.optional(),
});
