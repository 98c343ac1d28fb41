import { closest } from 'fastest-levenshtein';
import type { Problem } from './problem.ts';

/** The known name that a mistyped one most likely meant. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  return known.length > 0 ? closest(name.slice(0, 200), known) : undefined;
}

/** The problem of a name that is none of those allowed in its field. */
export function notOneOf(name: string, known: readonly string[], field: Problem['field']): Problem {
  return { code: 'bad_value', name, nearest: nearest(name, known), detail: known.join(', ') || '–', field };
}
