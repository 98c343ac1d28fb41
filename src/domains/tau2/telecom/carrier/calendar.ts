// Every run takes place on one day.

/** The policy's 12:08 EST. */
export const NOW = '2025-02-25T17:08:00Z';
export const TODAY = NOW.slice(0, 10);
export const CYCLE_END = '2025-02-28';

export const LAST_CYCLE = { start: '2025-01-01', end: '2025-01-31', due: '2025-01-15' };
export const NEXT_CYCLE = { start: '2025-03-01', end: '2025-03-31', due: '2025-03-15' };

export type Cycle = typeof LAST_CYCLE;
