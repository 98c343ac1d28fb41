import { roundCents } from '../../tau/rounding.ts';

/** Python's `str` of a float: `65.0`, `0.30000000000000004`, `1e-05`. */
export function floatText(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

/** An argument as a result repeats it. Once parsed, `2.0` cannot be told from `2`. */
export function numberText(value: number): string {
  return Number.isInteger(value) ? String(value) : floatText(value);
}

/** Python's `:.2f`. */
export function twoPlaces(value: number): string {
  return roundCents(value).toFixed(2);
}
