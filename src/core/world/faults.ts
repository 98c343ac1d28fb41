import type { Fault } from '../domain/call.ts';

/** Counts one more call of a tool, and gives the fault that it meets, if any. */
export type FaultCounter = (tool: string) => Fault | undefined;

export function faultCounter(faults: readonly Fault[] = []): FaultCounter {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return faults.find(({ tool, call = 1 }) => tool === name && call === count);
  };
}
