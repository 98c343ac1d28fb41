export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

/** Reads own properties only, so that `constructor` is an ordinary key. */
export function own<Value>(object: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Six decimal places, so that 0.1 + 0.2 equals 0.3. */
export function roundNumber(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e6) / 1e6;
}

/** A number with its digits in groups of three. `Intl` would do it, but takes 20 ms to start as a link opens. */
export function grouped(value: number): string {
  return String(roundNumber(value)).replace(/(?<!\.\d*)\B(?=(?:\d{3})+(?!\d))/g, ',');
}

/** The text that is hashed: keys sorted by UTF-16 code unit, numbers rounded, no white space. */
export function canonicalJson(value: Json): string {
  if (typeof value === 'number') return JSON.stringify(roundNumber(value));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  let members = '';
  for (const key of Object.keys(value).sort()) {
    members += `${members && ','}${JSON.stringify(key)}:${canonicalJson(value[key]!)}`;
  }
  return `{${members}}`;
}

/** Equality as the hash sees it. `undefined` stands for a missing value. */
export function jsonEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a === 'number' && typeof b === 'number') return roundNumber(a) === roundNumber(b);
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => jsonEqual(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => jsonEqual(a[key], own(b, key)));
}

/** Any value as text. `String` throws on an object that has a key named `toString`. */
export function asText(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
