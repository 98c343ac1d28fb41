// Chat messages are what the agent saw, and have no place for a customer's calls. A transcript keeps them beside its messages.
import * as z from 'zod/mini';
import type { Json } from '../core/json.ts';
import type { CustomerEvent, RunEvent } from '../core/run/events.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { LOG } from './logs/events.ts';

const schema = z.optional(
  z.array(
    z.object({
      /** How many times the customer had spoken. */
      said: z.int().check(z.gte(0)),
      text: z.optional(z.string()),
      calls: z.array(z.object({ tool: z.string(), args: z.string() })).check(z.minLength(1)),
    }),
  ),
);
type CustomerCalls = z.infer<typeof schema>;

const speaks = (event: RunEvent): boolean => event.type === 'customer' && event.calls.length === 0;

export function customerCallsOf(events: readonly RunEvent[]): CustomerCalls {
  let said = 0;
  const steps = events.flatMap((event) => {
    said += Number(speaks(event));
    if (event.type !== 'customer' || speaks(event)) return [];
    return [{ said, text: event.text || undefined, calls: event.calls.map(({ tool, args }) => ({ tool, args })) }];
  });
  return steps.length > 0 ? steps : undefined;
}

export const readCustomerCalls = (given: Json | undefined): Parsed<CustomerCalls> =>
  parseShape(schema, given, ['customerCalls']);

/** Puts each step back before the customer's next words, or else before the end. */
export function withCustomerCalls(events: RunEvent[], steps: CustomerCalls): RunEvent[] {
  if (!steps) return events;
  const waiting = steps.toSorted((a, b) => a.said - b.said);
  let said = 0;
  return events.flatMap((event, index) => {
    const isLast = index === events.length - 1;
    if (!speaks(event) && !isLast) return [event];
    const later = isLast ? -1 : waiting.findIndex((step) => step.said > said);
    said += 1;
    const due = waiting.splice(0, later < 0 ? waiting.length : later);
    return [...due.map(({ text = '', calls }): CustomerEvent => ({ type: 'customer', by: LOG, text, calls })), event];
  });
}
