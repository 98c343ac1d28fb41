// Arguments arrive unchecked. These readers accept what Python's operators accept and refuse where they would raise,
// so that a call with a wrong type succeeds or fails here as it does upstream.
import { ToolRefusal } from '../../core/domain/domain.ts';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';

/** A value as a refusal quotes it. */
export function shown(value: Json | undefined): string {
  return JSON.stringify(value ?? null);
}

export function wrongType(name: string, expected: string): never {
  throw new ToolRefusal('invalid_arguments', `${name} must be ${expected}`);
}

export function asText(value: Json | undefined, name: string): string {
  return typeof value === 'string' ? value : wrongType(name, 'a string');
}

/** Python counts `true` as 1, and does no arithmetic with a string of digits. */
export function asNumber(value: Json | undefined, name: string): number {
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : wrongType(name, 'a number');
}

/** What `len` counts and `for` visits: a list's items, a string's characters or an object's keys. */
export function asList(value: Json | undefined, name: string): Json[] {
  if (Array.isArray(value)) return value;
  if (typeof value === 'string') return [...value];
  return isObject(value) ? Object.keys(value) : wrongType(name, 'a list');
}

export function asObjects(value: Json | undefined, name: string): JsonObject[] {
  const items = asList(value, name);
  return items.every(isObject) ? items : wrongType(name, 'a list of objects');
}
