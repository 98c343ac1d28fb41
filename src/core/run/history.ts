import type { Conventions } from '../domain/conventions.ts';
import { isMessage, type MessageEvent, type RunEvent } from './events.ts';
import type { Outcome } from './played-call.ts';
import type { CustomerTurn, Message, OwnMessage } from './players.ts';

/** What the replay made of one event. */
export interface EventOutcome {
  /** One for each call that ran. */
  calls: Outcome[];
  /** A message that came after the end, and was not run. */
  late?: boolean;
  /** The turn that it belongs to. */
  turn: number;
}

/** A reasoning model's thoughts. Its template may have opened the tag, and its output limit may have cut it off. */
const THINKING = /<(think(?:ing)?)>.*?(?:<\/\1>|$)|^(?:(?!<think>).)*?<\/think>/gs;

export function withoutThinking(text: string): string {
  return text.replace(THINKING, '\n').trim();
}

/** Whether a message's calls keep its text from the other side. */
export function isUnheard({ type, calls }: MessageEvent, conventions: Conventions): boolean {
  return calls.length > 0 && (type === 'customer' || conventions.textBesideCalls !== 'reply');
}

/** The part of a message that reaches the other side. */
export function heardText(event: MessageEvent, conventions: Conventions): string {
  if (isUnheard(event, conventions) || event.text.trim() === '') return '';
  return event.type === 'agent' && /<\/?think/.test(event.text) ? withoutThinking(event.text) : event.text;
}

/** A message as its own side sees it: whole, and with each call's result. */
function withResults({ text, calls, opaque, usage }: MessageEvent, outcome: EventOutcome): OwnMessage {
  const answered = outcome.calls.map(({ result, error }, position) => {
    const { tool, args } = calls[position]!;
    return { tool, args, result, ok: !error };
  });
  return { text, calls: answered, opaque, ...(usage && { usage }) };
}

/** The conversation as the agent sees it. */
export function fullHistory(events: readonly RunEvent[], outcomes: readonly EventOutcome[]): Message[] {
  return events.flatMap((event, index): Message[] => {
    const outcome = outcomes[index];
    if (!isMessage(event) || !outcome || outcome.late) return [];
    if (event.type === 'agent') return [{ role: 'agent', ...withResults(event, outcome) }];
    return event.text && event.calls.length === 0 ? [{ role: 'customer', text: event.text }] : [];
  });
}

/** The conversation as the customer sees it. With no outcomes, only what was said aloud. */
export function spokenHistory(
  events: readonly RunEvent[],
  conventions: Conventions,
  outcomes: readonly EventOutcome[] = [],
): CustomerTurn['messages'] {
  return events.flatMap((event, index): CustomerTurn['messages'] => {
    if (!isMessage(event)) return [];
    const outcome = outcomes[index];
    if (event.type === 'customer' && outcome?.calls.length) {
      const { usage, ...own } = withResults(event, outcome);
      return [{ role: 'customer', ...own }];
    }
    const text = heardText(event, conventions);
    return text === '' ? [] : [{ role: event.type, text }];
  });
}
