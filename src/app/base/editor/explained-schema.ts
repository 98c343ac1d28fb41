import * as z from 'zod/mini';
import type { PolicyCheck } from '../../../core/domain/checks.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Lang } from '../../../core/lang.ts';
import { helpMessages } from '../../../messages/page/help.ts';

/** One object of a format, as its JSON Schema is being written. */
export interface ObjectSchema {
  keys: string[];
  /** Adds to the schema of a key, if the object has it. */
  extend(key: string, more: object): void;
  /** Adds to the object's own schema. */
  add(more: object): void;
}

/** The schemas that list keys, at any depth. */
function objectsOf(schema: Json | undefined): JsonObject[] {
  if (!isObject(schema)) return Array.isArray(schema) ? schema.flatMap(objectsOf) : [];
  const { properties, items, anyOf } = schema;
  const inner = [items, anyOf, ...Object.values(isObject(properties) ? properties : {})].flatMap(objectsOf);
  return isObject(properties) ? [schema, ...inner] : inner;
}

/** A format as a JSON Schema for the editor. Policy checks get their help here, and every other object from `explain`. */
export function explainedSchema(
  format: z.ZodMiniType,
  lang: Lang,
  tools: object,
  explain: (object: ObjectSchema) => void,
): object {
  const help = helpMessages[lang];
  const schema = z.toJSONSchema(format, { unrepresentable: 'any', target: 'draft-7' }) as JsonObject;
  for (const object of objectsOf(schema)) {
    const properties = object.properties as Record<string, { const?: PolicyCheck['kind'] }>;
    const keys = Object.keys(properties);
    const extend = (key: string, more: object): void => {
      if (keys.includes(key)) Object.assign(properties[key]!, more);
    };
    if (keys.includes('rule') || keys.includes('owner')) {
      for (const [key, description] of Object.entries(help.check)) extend(key, { description });
      for (const key of ['tools', 'after']) extend(key, { items: tools });
      const kind = properties.kind?.const;
      if (kind) extend('kind', { description: help.kinds[kind] });
    } else explain({ keys, extend, add: (more) => void Object.assign(object, more) });
  }
  return schema;
}
