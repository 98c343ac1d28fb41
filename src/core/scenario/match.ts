import { isObject, jsonEqual, own, roundNumber, type Json, type JsonObject } from '../json.ts';
import { pairInAnyOrder } from './pairing.ts';
import { findRegex } from './regex.ts';

type Test = (operand: Json, value: Json | undefined) => boolean;

/** Numbers are ordered by size, and texts by their characters, which suits ISO dates. */
const comparison =
  (holds: <Value extends number | string>(value: Value, bound: Value) => boolean): Test =>
  (bound, value) =>
    typeof value === 'number' && typeof bound === 'number'
      ? holds(roundNumber(value), roundNumber(bound))
      : typeof value === 'string' && typeof bound === 'string' && holds(value, bound);

export const TESTS: Record<string, Test> = {
  $gt: comparison((value, bound) => value > bound),
  $gte: comparison((value, bound) => value >= bound),
  $lt: comparison((value, bound) => value < bound),
  $lte: comparison((value, bound) => value <= bound),
  $near: (operand, value) => {
    const [target, tolerance] = operand as [number, number];
    return typeof value === 'number' && roundNumber(Math.abs(value - target)) <= tolerance;
  },
  $regex: (source, value) => typeof value === 'string' && findRegex(source as string, value) !== undefined,
  $partial: (part, value) => isObject(part) && isObject(value) && differingKeys(part, value).length === 0,
  $contains: (part, value) =>
    Array.isArray(value)
      ? value.some((element) => matches(part, element))
      : typeof value === 'string' && typeof part === 'string' && value.toLowerCase().includes(part.toLowerCase()),
  $oneOf: (options, value) => Array.isArray(options) && options.some((option) => matches(option, value)),
  $unordered: (patterns, value) =>
    Array.isArray(patterns) &&
    Array.isArray(value) &&
    patterns.length === value.length &&
    !pairInAnyOrder(patterns.length, value.length, (p, v) => matches(patterns[p]!, value[v])).includes(undefined),
  $exists: (wanted, value) => wanted === (value !== undefined),
  $not: (pattern, value) => value === undefined || !matches(pattern, value),
};

export function isTest(pattern: Json | undefined): pattern is JsonObject & { readonly $test?: never } {
  const keys = isObject(pattern) ? Object.keys(pattern) : [];
  return keys.length > 0 && keys.every((key) => key.startsWith('$'));
}

/** Deep equality, except that an object of `$` keys is a test. `undefined` stands for a missing value. */
export function matches(pattern: Json, value: Json | undefined): boolean {
  if (isTest(pattern)) return Object.entries(pattern).every(([name, operand]) => own(TESTS, name)?.(operand, value));
  if (Array.isArray(pattern)) {
    return (
      Array.isArray(value) &&
      value.length === pattern.length &&
      pattern.every((element, index) => matches(element, value[index]))
    );
  }
  if (!isObject(pattern)) return jsonEqual(pattern, value);
  return (
    isObject(value) &&
    Object.keys(value).every((key) => Object.hasOwn(pattern, key)) &&
    differingKeys(pattern, value).length === 0
  );
}

/** Checks only the keys that the patterns list. */
export function differingKeys(patterns: JsonObject | undefined, values: JsonObject): string[] {
  return Object.entries(patterns ?? {}).flatMap(([key, pattern]) => (matches(pattern, own(values, key)) ? [] : [key]));
}
