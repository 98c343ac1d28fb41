import type { Fault } from '../domain/call.ts';

/** Counts one more call of a tool in `counts`, and gives the fault that it meets, if any. */
export function nextFault(counts: Map<string, number>, name: string, faults: readonly Fault[] = []): Fault | undefined {
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count);
  return faults.find(({ tool, call = 1 }) => tool === name && call === count);
}
