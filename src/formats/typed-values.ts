import { isObject, nestsDeeperThan, tryParseJson, type Json, type JsonObject } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';

// Values as people type them into a box or a cell, where text needs no quotes.

/** What is JSON is read as such, and the rest is text. So are digits that a number would round. */
export function readTyped(typed: string): Json {
  const value = tryParseJson(typed.trim().replace(/^“(.*)”$/s, (_, text: string) => JSON.stringify(text)));
  const isRounded = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return value === undefined || isRounded || nestsDeeperThan(value, LIMITS.jsonDepth) ? typed : value;
}

/** What `readTyped` reads as this value, on one line. */
export function asTyped(value: Json): string {
  return typeof value === 'string' && !/[\r\n]/.test(value) && readTyped(value) === value
    ? value
    : JSON.stringify(value);
}

/** The quoted texts, brackets and separators of an argument list. A comma separates only before the next `name=`. */
const ARGUMENT_SIGNS = /"(?:[^"\\]|\\.)*"|“[^“”]*”|[[\]{}]|[,，](?=\s*[\p{L}_][\p{L}\p{N}_-]*\s*[=＝])/gu;

function splitArguments(list: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: sign, index } of list.matchAll(ARGUMENT_SIGNS)) {
    depth += Number(sign === '[' || sign === '{') - Number(sign === ']' || sign === '}');
    if (depth !== 0 || !',，'.includes(sign)) continue;
    parts.push(list.slice(from, index));
    from = index + 1;
  }
  return [...parts, list.slice(from)];
}

/** Texts of the form `name = value`, as an object. There is none if one has another form, or a name repeats. */
export function readPairs(texts: string[]): JsonObject | undefined {
  const pairs = new Map<string, Json>();
  for (const text of texts) {
    const at = text.search(/[=＝]/);
    const name = text.slice(0, at).trim();
    if (at < 0 || name === '' || pairs.has(name)) return undefined;
    pairs.set(name, readTyped(text.slice(at + 1).trim()));
  }
  return Object.fromEntries(pairs);
}

/** `tool`, `tool(name=value, …)` or `tool({…})`, as an entry of `actions`. */
export function readCall(line: string): JsonObject | undefined {
  const [, tool, list = ''] = /^([\w.-]+)\s*(?:[(（](.*)[)）])?$/.exec(line) ?? [];
  if (tool === undefined) return undefined;
  if (list.trim() === '') return { tool };
  const whole = readTyped(list);
  const args = isObject(whole) ? whole : readPairs(splitArguments(list));
  return args && { tool, args };
}
