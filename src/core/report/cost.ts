import type { Usage } from '../run/events.ts';
import type { ReportRow } from './row.ts';

/** For a million tokens, in any currency. */
export interface Prices {
  input: number;
  output: number;
}

export function costOf({ input, output }: Usage, prices: Prices): number {
  return (input * prices.input + output * prices.output) / 1e6;
}

/** The rows with their costs. Prices can change, so a cost is never stored. */
export function priced<Row extends ReportRow>(rows: readonly Row[], prices: Prices | undefined): readonly Row[] {
  return prices ? rows.map((row) => ({ ...row, cost: costOf(row.usage, prices) })) : rows;
}
