// What stood between a model and its run: a request that the client changed, or a prompt or reply that was cut.
import { groupBy } from '../group.ts';
import type { Json } from '../json.ts';
import type { Run } from '../run/events.ts';

/** A parameter that a model's provider refused, and what was sent instead: `null` for nothing. */
export interface Adjusted {
  model: string;
  parameter: string;
  value: Json;
}

export interface Tampering {
  adjusted?: Adjusted[];
  cutOff?: true;
}

export interface TamperingTally {
  adjusted: (Adjusted & { runs: number })[];
  /** How many runs had a prompt or a reply cut. */
  cutOff: number;
}

const CUTS = ['prompt_cut', 'reply_cut', 'reply_endless'];

const alike = (changes: Adjusted[]): Adjusted[][] => [...groupBy(changes, (change) => JSON.stringify(change)).values()];

export function tamperingIn({ events }: Run): Tampering {
  const changes = events.flatMap((event) =>
    'adjusted' in event
      ? Object.entries(event.adjusted ?? {}).map(([parameter, value]) => ({
          model: event.by.name ?? '',
          parameter,
          value,
        }))
      : [],
  );
  const cutOff = events.some(
    (event) => ('cutOff' in event && event.cutOff) || ('problem' in event && CUTS.includes(event.problem?.code ?? '')),
  );
  return {
    ...(changes.length > 0 && { adjusted: alike(changes).map(([first]) => first!) }),
    ...(cutOff && { cutOff }),
  };
}

export function tallyTampering(rows: readonly Tampering[]): TamperingTally {
  return {
    adjusted: alike(rows.flatMap(({ adjusted = [] }) => adjusted)).map((same) => ({ ...same[0]!, runs: same.length })),
    cutOff: rows.filter(({ cutOff }) => cutOff).length,
  };
}
