/** The airline policy's 15:00 EST. No airline or retail tool reads the clock. */
export const TAU_NOW = '2024-05-15T20:00:00Z';
