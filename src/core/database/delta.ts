import { isObject, jsonEqual, own, type Json } from '../json.ts';
import type { State } from './state.ts';

/** One added, removed or changed path. An added or removed subtree is one change, at its top. */
export interface Change {
  path: string[];
  before: Json | undefined;
  after: Json | undefined;
}

export function diffValues(before: Json | undefined, after: Json | undefined, path: string[] = []): Change[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    const changes: Change[] = [];
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
      if (before[at] === after[at]) continue;
      for (const change of diffValues(before[at], after[at], [...path, String(at)])) changes.push(change);
    }
    return changes;
  }
  if (isObject(before) && isObject(after)) {
    const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
    return keys.flatMap((key) => diffValues(own(before, key), own(after, key), [...path, key]));
  }
  return jsonEqual(before, after) ? [] : [{ path, before, after }];
}

/** Looks only at the rows that either state changed, so its cost does not grow with the database. */
export function diffStates(before: State, after: State): Change[] {
  return [...before.seeded.keys()].flatMap((table) => {
    const keys = new Set([...(before.changed.get(table)?.keys() ?? []), ...(after.changed.get(table)?.keys() ?? [])]);
    return [...keys].sort().flatMap((key) => diffValues(before.row(table, key), after.row(table, key), [table, key]));
  });
}
