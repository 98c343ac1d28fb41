import type { Call } from '../../core/domain/call.ts';
import { asText, isObject, nestsDeeperThan, type Json, type JsonObject } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { RehearsalError } from '../../core/problem.ts';

/** What a tool gave. */
export interface Answer {
  value?: Json;
  failed?: boolean;
}

export interface CallPart {
  kind: 'call';
  id?: Json;
  tool: string;
  /** An object, or JSON text that may be broken. */
  args?: Json;
  /** Set where the log keeps the result with the call. */
  answer?: Answer;
  nested?: Call[];
}

export interface ResultPart extends Answer {
  kind: 'result';
  id?: Json;
  tool?: Json;
}

/** Every log is read into a flat list of these. A `step` begins an agent's message, and a `text` is the agent's. */
export type Part = { kind: 'customer' | 'text'; text: string } | { kind: 'step' } | CallPart | ResultPart;

/** How a dialect has what lies inside its messages read, whatever dialect that is in. */
export interface Reader {
  /** The text or the blocks under a key. */
  content(holder: JsonObject, key: string): Part[];
  /** A message with a `role`, and `content` or `parts`. */
  chat(message: JsonObject): Part[];
}

/** One library's way to write a conversation. Each function gives nothing for what is not its own. */
export interface Dialect {
  isMessage?(value: JsonObject): boolean;
  message?(message: JsonObject, read: Reader): Part[];
  /** One block of a message's content. */
  block?(block: JsonObject): Part[] | undefined;
}

export const STEP: Part = { kind: 'step' };

export const text = (value: Json | undefined): Part => ({ kind: 'text', text: asText(value ?? '') });

export function call(tool: Json | undefined, args: Json | undefined, id: Json | undefined): CallPart {
  if (typeof tool !== 'string') throw new RehearsalError({ code: 'missing_key', name: 'name' });
  return { kind: 'call', tool, args, id };
}

export const isCall = (part: Part): part is CallPart => part.kind === 'call';

/** A message's parts by who sent it. Results come in any role, and a customer's message needs text. */
export function from(role: 'customer' | 'agent', parts: Part[]): Part[] {
  if (role === 'agent') return [STEP, ...parts];
  const stray = parts.find(isCall);
  if (stray) throw new RehearsalError({ code: 'customer_calls', name: stray.tool });
  const texts = parts.flatMap((part) => (part.kind === 'text' ? [part.text] : []));
  const results = parts.filter(({ kind }) => kind === 'result');
  const said = texts.join('');
  const isSaid = said.trim() !== '' || (texts.length > 0 && results.length === 0);
  return isSaid ? [...results, { kind: 'customer', text: said }] : results;
}

export const notUnderstood = (name: string): RehearsalError => new RehearsalError({ code: 'unknown_part', name });

/** What was parsed from a text within a record, where the file's limit on nesting did not see it. */
export function shallow<Value extends Json | undefined>(value: Value): Value {
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) throw new RehearsalError({ code: 'too_deep' });
  return value;
}

export const objectAt = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

export const typeOf = ({ type }: JsonObject): string => (typeof type === 'string' ? type : '');

/** The value of a key that is written in camelCase by one SDK and in snake_case by another. */
export const either = (object: JsonObject, camel: string): Json | undefined =>
  object[camel] ?? object[camel.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ?? undefined;

/** Reads each object of a list, and gives a problem in one its place. No list is an empty one. */
export function each<Value>(holder: JsonObject, key: string, read: (entry: JsonObject) => Value[]): Value[] {
  const list = holder[key] ?? [];
  if (!Array.isArray(list)) throw new RehearsalError({ code: 'wrong_type', name: key, detail: 'array', field: [key] });
  const values: Value[] = [];
  let index = 0;
  try {
    for (; index < list.length; index++) {
      const entry = list[index];
      if (!isObject(entry)) throw new RehearsalError({ code: 'wrong_type', detail: 'object' });
      for (const value of read(entry)) values.push(value);
    }
  } catch (error) {
    if (!(error instanceof RehearsalError)) throw error;
    throw new RehearsalError({ ...error.problem, field: [key, index, ...(error.problem.field ?? [])] });
  }
  return values;
}
