/** Python's `round(value, 2)`: on the exact binary value, with ties to even. */
export function roundCents(value: number): number {
  if (Number.isInteger(value)) return value;
  // `toFixed` is exact too, but takes ties away from zero. Only odd eighths are ties, and .375 and .875 go up anyway.
  const tieGoesDown = Math.abs(value) % 0.5 === 0.125;
  return Number(tieGoesDown ? value.toFixed(3).slice(0, -1) : value.toFixed(2));
}
