import type { OrderCheck } from '../../domain/checks.ts';
import { asText, own } from '../../json.ts';
import { momentOf, type PlayedCall } from '../../run/played-call.ts';
import type { Dialogue } from '../context.ts';
import { breachBy, type Breach } from './breach.ts';

/** A lookup counts once its result can have been read: it succeeded, and in an earlier message. */
export function orderBreaches({ tools, after, same = [] }: OrderCheck, { calls }: Dialogue): Breach[] {
  const lookedUp = new Map<string, number>();
  return calls.flatMap((call: PlayedCall) => {
    const isLookup = after.includes(call.tool) && !call.error;
    if (!isLookup && !tools.includes(call.tool)) return [];
    const values = same.map((name) => own(call.args, name));
    // A call that names no record changes none.
    if (values.includes(undefined)) return [];
    const subject = JSON.stringify(values.map(asText));
    if (isLookup && !lookedUp.has(subject)) lookedUp.set(subject, momentOf(call));
    return tools.includes(call.tool) && momentOf(call) <= (lookedUp.get(subject) ?? Infinity) ? [breachBy(call)] : [];
  });
}
