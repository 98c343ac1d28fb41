export const MARKERS = ['STOP', 'TRANSFER', 'OUT-OF-SCOPE'] as const;
export type Marker = (typeof MARKERS)[number];
export const ENDS = [...MARKERS, 'EXHAUSTED', 'DEAD', 'ENDED', 'ERROR'] as const;
export type End = (typeof ENDS)[number];
