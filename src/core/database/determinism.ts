import { RehearsalError } from '../problem.ts';

/**
 * Runs synchronous WebAssembly with its clock stopped at `now`, in UTC. It asks `Date` for the time and the zone, so
 * this covers every way to reach them, such as a column's default or a modifier that arrives as an argument.
 */
export function withUtcClock<Result>(now: number, work: () => Result, onZoneAsked?: () => void): Result {
  const realNow = Date.now;
  const realOffset = Date.prototype.getTimezoneOffset;
  Date.now = () => now;
  Date.prototype.getTimezoneOffset = () => {
    onZoneAsked?.();
    return 0;
  };
  try {
    return work();
  } finally {
    Date.now = realNow;
    Date.prototype.getTimezoneOffset = realOffset;
  }
}

/** The same for SQL, which may not ask for the zone: SQLite would read the local hour too. */
export function withClock<Result>(now: number, work: () => Result): Result {
  let askedForZone = false;
  const result = withUtcClock(now, work, () => (askedForZone = true));
  if (askedForZone) throw new RehearsalError({ code: 'local_time', name: "'localtime', 'utc'" });
  return result;
}

/** A stream of unsigned 32-bit numbers (SplitMix32). Stored runs depend on its exact output. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
}
