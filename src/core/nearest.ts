import { closest } from 'fastest-levenshtein';

/** The known name that a mistyped one most likely meant. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  return known.length > 0 ? closest(name.slice(0, 200), known) : undefined;
}
