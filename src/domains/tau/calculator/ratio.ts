const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function bitLength(value: bigint): number {
  return magnitude(value).toString(2).length;
}

/** The fraction that a finite float stands for. */
export function exactRatio(value: number): [numerator: bigint, denominator: bigint] {
  let scaled = value;
  let doublings = 0n;
  for (; !Number.isInteger(scaled); doublings++) scaled *= 2;
  return [BigInt(scaled), 1n << doublings];
}

/** Divides with a single rounding, where converting each side to a float first would round three times. */
export function nearestFloat(numerator: bigint, denominator: bigint): number {
  const sign = numerator < 0n !== denominator < 0n ? -1 : 1;
  if (numerator === 0n) return sign * 0;
  const shift = 64 - bitLength(numerator) + bitLength(denominator);
  const top = magnitude(numerator) << BigInt(Math.max(shift, 0));
  const bottom = magnitude(denominator) << BigInt(Math.max(-shift, 0));
  // The lowest bit records a remainder, so that a value just above a tie is not taken for one.
  const quotient = (top / bottom) | (top % bottom === 0n ? 0n : 1n);
  // In two steps, since 2 ** -shift alone may be out of range when the result is not.
  const half = Math.trunc(shift / 2);
  return sign * Number(quotient) * 2 ** -half * 2 ** (half - shift);
}
