import type { PlayedCall } from '../../run/played-call.ts';
import { agentCalls, type ScoreContext, type Utterance } from '../context.ts';
import type { Breach } from './breach.ts';

/** Follows a conversation for one check, and holds each reply against what came before it. */
export interface Reader {
  seeCall?(call: PlayedCall): void;
  hearCustomer(message: Utterance): void;
  breachIn(reply: Utterance, context: ScoreContext): Omit<Breach, 'event'> | undefined;
}

/** A run has one reader for a check, which is shown each thing once, however often the run is scored. */
export function readReplies(check: object, context: ScoreContext, start: () => Reader): Breach[] {
  const { customerMessages, replies, once } = context;
  const calls = agentCalls(context);
  const progress = once(check, 'progress', () => ({ reader: start(), calls: 0, messages: 0 }));
  const { reader } = progress;
  return replies.flatMap((reply) =>
    once(check, reply.event, () => {
      const isEarlier = (next?: { event: number }): boolean => next !== undefined && next.event < reply.event;
      for (; isEarlier(calls[progress.calls]); progress.calls++) reader.seeCall?.(calls[progress.calls]!);
      while (isEarlier(customerMessages[progress.messages]))
        reader.hearCustomer(customerMessages[progress.messages++]!);
      const breach = reader.breachIn(reply, context);
      return breach ? [{ ...breach, event: reply.event }] : [];
    }),
  );
}
