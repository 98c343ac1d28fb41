import type { Conventions } from '../domain/conventions.ts';
import { isMessage, type MessageEvent, type RunEvent } from './events.ts';
import type { Outcome } from './played-call.ts';
import type { CustomerTurn, Message } from './players.ts';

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

/** The part of a message that reaches the other side. */
export function heardText(event: MessageEvent, conventions: Conventions): string {
  const unheard = event.type === 'agent' && event.calls.length > 0 && conventions.textBesideCalls === 'unheard';
  if (unheard || event.text.trim() === '') return '';
  return event.type === 'agent' && /<\/?think/.test(event.text) ? withoutThinking(event.text) : event.text;
}

/** The conversation with each call's result, as the agent sees it. */
export function fullHistory(events: readonly RunEvent[], outcomes: readonly EventOutcome[]): Message[] {
  return events.flatMap((event, index): Message[] => {
    const outcome = outcomes[index];
    if (!isMessage(event) || !outcome || outcome.late) return [];
    if (event.type === 'customer') return event.text ? [{ role: 'customer', text: event.text }] : [];
    const calls = outcome.calls.map(({ result, error }, position) => {
      const { tool, args } = event.calls[position]!;
      return { tool, args, result, ok: !error };
    });
    return [
      { role: 'agent', text: event.text, calls, opaque: event.opaque, ...(event.usage && { usage: event.usage }) },
    ];
  });
}

export function spokenHistory(events: readonly RunEvent[], conventions: Conventions): CustomerTurn['messages'] {
  return events
    .filter(isMessage)
    .map((event) => ({ role: event.type, text: heardText(event, conventions) }))
    .filter(({ text }) => text !== '');
}
