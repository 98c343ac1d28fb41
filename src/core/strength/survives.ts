import type { Mutant } from './types.ts';

/** Whether a mutant does harm and no check catches it. */
export const survives = ({ caughtBy, harmless }: Mutant): boolean => caughtBy.length === 0 && !harmless;
