import { asText, isObject, type Json } from '../../../../core/json.ts';
import { asTyped, readTyped } from '../../../../formats/typed-values.ts';

/** One form that an entry can take, and how it goes into a box and back. */
export interface Kind {
  /** `undefined` for an entry of another kind. */
  show(entry: Json): string | undefined;
  read(typed: string): Json;
}

const isWords = (entry: Json): boolean => typeof entry === 'string' || typeof entry === 'number';

const words: Kind = { show: (entry) => (isWords(entry) ? asText(entry) : undefined), read: (typed) => typed };
const value: Kind = { show: (entry) => (entry === '' ? '' : asTyped(entry)), read: readTyped };
const lines: Kind = {
  show: (entry) => (Array.isArray(entry) && entry.every(isWords) ? entry.map(asText).join('\n') : undefined),
  read: (typed) => typed.split('\n').filter((line) => line.trim()),
};

/** An object with only this key. */
const under = (key: string, inner: Kind): Kind => ({
  show: (entry) => (isObject(entry) && Object.keys(entry).join() === key ? inner.show(entry[key]!) : undefined),
  read: (typed) => ({ [key]: inner.read(typed) }),
});

export const KINDS = {
  text: words,
  anyOf: lines,
  regex: under('regex', words),
  path: under('path', words),
  is: value,
  $not: under('$not', value),
  $contains: under('$contains', words),
  $regex: under('$regex', words),
  $gt: under('$gt', value),
  $gte: under('$gte', value),
  $lt: under('$lt', value),
  $lte: under('$lte', value),
};
export type KindName = keyof typeof KINDS;

/** The last of these kinds that can show an entry, so the most general stands first. */
export const kindOf = (entry: Json, names: readonly KindName[]): KindName | undefined =>
  names.findLast((name) => KINDS[name].show(entry) !== undefined);
