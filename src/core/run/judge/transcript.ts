import type { Call } from '../../domain/call.ts';
import type { Conventions } from '../../domain/conventions.ts';
import { tryParseJson, type Json } from '../../json.ts';
import { isMessage, type RunEvent, type StoredScore } from '../events.ts';
import { heardText } from '../history.ts';
import { locateQuote } from './quotation.ts';

/** A message as the judge reads it. Its number is its place in the transcript, from 1. */
export interface Line {
  event: number;
  from: 'customer' | 'agent';
  text: string;
  calls: { tool: string; args: Json; result: Json }[];
}

/** What the replay made of each event. */
export type Played = readonly { calls: readonly { result: string }[]; late?: boolean }[];

/** JSON as a value, which reads better than escaped text, unless it holds a number that parsing would round. */
const asData = (text: string): Json => (/\d{16}/.test(text) ? text : (tryParseJson(text) ?? text));

const asLogged = ({ tool, args }: Call, result: string): Line['calls'][number] => ({
  tool,
  args: asData(args),
  result: asData(result),
});

export function transcriptOf(events: readonly RunEvent[], played: Played, conventions: Conventions): Line[] {
  return events.flatMap((message, event): Line[] => {
    const outcome = played[event];
    if (!isMessage(message) || !outcome || outcome.late) return [];
    const calls = outcome.calls.map(({ result }, position) => {
      const { tool, args, nested } = message.calls[position]!;
      const subAgentCalls = nested?.map((inner) => asLogged(inner, inner.recorded ?? ''));
      return { ...asLogged({ tool, args }, result), ...(subAgentCalls && { subAgentCalls }) };
    });
    const text = heardText(message, conventions);
    return text === '' && calls.length === 0 && message.type === 'customer'
      ? []
      : [{ event, from: message.type, text, calls }];
  });
}

/** Where a breach shows, with the words exactly as they stand there. */
export interface Evidence {
  event: number;
  call?: number;
  quote: string;
}

/** Looks for an answer's quotation in the message that it names: in its text, and then in its calls. */
export function evidenceFor(
  { message = 0, quote = '' }: Pick<StoredScore, 'message' | 'quote'>,
  transcript: readonly Line[],
): Evidence | undefined {
  const line = transcript[message - 1];
  if (!line) return undefined;
  for (const [index, text] of [line.text, ...line.calls.map((call) => JSON.stringify(call))].entries()) {
    const span = locateQuote(text, quote);
    if (span)
      return { event: line.event, ...(index > 0 && { call: index - 1 }), quote: text.slice(span.start, span.end) };
  }
  return undefined;
}
