import { isObject, jsonEqual, own, type Json } from '../json.ts';
import type { State } from './state.ts';

/** One added, removed or changed path. An added or removed subtree is one change, at its top. */
export interface Change {
  path: string[];
  before: Json | undefined;
  after: Json | undefined;
}

/** Adds the changes to `found`, and gives it. */
export function diffValues(
  before: Json | undefined,
  after: Json | undefined,
  path: string[] = [],
  found: Change[] = [],
): Change[] {
  const compare = (old: Json | undefined, now: Json | undefined, key: string | number): unknown =>
    old === now || diffValues(old, now, [...path, String(key)], found);
  if (before === after) return found;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let at = 0; at < Math.max(before.length, after.length); at++) compare(before[at], after[at], at);
  } else if (isObject(before) && isObject(after)) {
    for (const key of Object.keys(before)) compare(before[key], own(after, key), key);
    for (const key of Object.keys(after)) if (!Object.hasOwn(before, key)) compare(undefined, after[key], key);
  } else if (!jsonEqual(before, after)) found.push({ path, before, after });
  return found;
}

/** Looks only at the rows that either state changed, so its cost does not grow with the database. */
export function diffStates(before: State, after: State): Change[] {
  const found: Change[] = [];
  for (const table of before.seeded.keys()) {
    const keys = new Set([...(before.changed.get(table)?.keys() ?? []), ...(after.changed.get(table)?.keys() ?? [])]);
    const differing = [...keys].filter((key) => !jsonEqual(before.row(table, key), after.row(table, key)));
    for (const key of differing.sort()) diffValues(before.row(table, key), after.row(table, key), [table, key], found);
  }
  return found;
}
