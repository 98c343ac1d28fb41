import type { Estimate } from '../core/report/statistics.ts';

export const percent = (share: number | undefined): string =>
  share === undefined ? '–' : `${(share * 100).toFixed(1)}%`;
export const average = (mean: number | undefined): string => mean?.toFixed(1) ?? '–';
export const interval = (estimate: Estimate | undefined): string =>
  estimate ? `${percent(estimate.low)} … ${percent(estimate.high)}` : '–';

export const money = (amount: number): string => amount.toFixed(amount < 1 ? 4 : 2);
