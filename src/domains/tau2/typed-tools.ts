import type { Tool } from '../../core/domain/domain.ts';
import { isObject, own, type Json, type JsonObject } from '../../core/json.ts';
import { asText, shown, wrongType } from '../tau/arguments.ts';

/** Turns an argument into what a tool works with, or refuses it. */
export type Reader = (value: Json | undefined, name: string) => Json;

/** How a tau2 tool differs from its namesake in version 1. */
export interface Revision extends Partial<Tool> {
  /** By key, at any depth: arguments that are not read as their schema says. */
  readers?: Record<string, Reader>;
}

const DIGITS = String.raw`\d+(?:_\d+)*`;
const WHOLE_TEXT = new RegExp(String.raw`^[+-]?${DIGITS}(?:\.0+)?$`);
const NUMBER_TEXT = new RegExp(String.raw`^[+-]?(?:${DIGITS}(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$`, 'i');

const spelledOut = (value: Json | undefined, shape: RegExp): Json | undefined =>
  typeof value === 'string' && shape.test(value.trim()) ? Number(value.replaceAll('_', '')) : value;

export const asWhole = (value: Json | undefined, name: string): number =>
  Number.isInteger(value) ? (value as number) : wrongType(name, 'a whole number');
export const asFinite = (value: Json | undefined, name: string): number =>
  Number.isFinite(value) ? (value as number) : wrongType(name, 'a number');

export const asGiven: Reader = (value) => value ?? null;
export const wholeOrItsText: Reader = (value, name) => asWhole(spelledOut(value, WHOLE_TEXT), name);
export const numberOrItsText: Reader = (value, name) => asFinite(spelledOut(value, NUMBER_TEXT), name);

/** An object keeps only the keys that its schema names, and must have them all. */
function read(schema: JsonObject, value: Json | undefined, name: string, readers: Record<string, Reader>): Json {
  const reader = own(readers, name);
  if (reader) return reader(value, name);
  if (Array.isArray(schema.enum))
    return schema.enum.includes(value!) ? value! : wrongType(name, schema.enum.map(shown).join(' or '));
  switch (schema.type) {
    case 'integer':
      return asWhole(value, name);
    case 'number':
      return asFinite(value, name);
    case 'array':
      if (!Array.isArray(value)) wrongType(name, 'a list');
      return value.map((item) => read(schema.items as JsonObject, item, `each of ${name}`, readers));
    case 'object': {
      if (!isObject(value)) wrongType(name, 'an object');
      const properties = Object.entries(schema.properties as Record<string, JsonObject>);
      return Object.fromEntries(properties.map(([key, inner]) => [key, read(inner, own(value, key), key, readers)]));
    }
    default:
      return asText(value, name);
  }
}

/** Tools that refuse an argument of the wrong type, each changed by the revision under its name. */
export function typedTools(tools: Tool[], revisions: Record<string, Revision> = {}): Tool[] {
  return tools.map((original) => {
    const { readers = {}, ...tool } = { ...original, ...revisions[original.name] };
    return {
      ...tool,
      run: (args, context) => tool.run(read(tool.parameters, args, '', readers) as JsonObject, context),
    };
  });
}
