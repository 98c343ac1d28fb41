import type { Strength } from './types.ts';

/** One thread's part of a scenario's mutants. They are dealt out like cards, since the early ones take longest. */
export interface Share {
  index: number;
  of: number;
}

export const WHOLE: Share = { index: 0, of: 1 };

export const isIn = ({ index, of }: Share, mutant: number): boolean => mutant % of === index;

/** The whole check, from every share's in order. One that broke off, and so has no ideal run, stands for all. */
export function joinShares(shares: Strength[]): Strength {
  const mutants = shares[0]!.mutants.flatMap((_, round) => shares.flatMap((share) => share.mutants[round] ?? []));
  return shares.find(({ ideal }) => !ideal) ?? { ...shares[0]!, mutants };
}
