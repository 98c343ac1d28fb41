import type { Call } from '../../core/domain/call.ts';
import { asText } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { RehearsalError } from '../../core/problem.ts';
import { splitMarker, type AgentEvent, type Author, type RunEvent } from '../../core/run/events.ts';
import type { CallPart, Part, ResultPart } from './parts.ts';
import { recordedText } from './results.ts';

export const LOG: Author = { kind: 'log' };

interface Made {
  id: CallPart['id'];
  call: Call;
  message: AgentEvent;
}

/** How far back a result looks for its call. */
const RECENT_CALLS = 500;

/** Logs reuse ids, drop them and change them. So the latest message comes first, and after its ids its names and its order. */
function callFor({ id, tool }: ResultPart, made: Made[]): Made | undefined {
  const recent = made.slice(-RECENT_CALLS);
  const open = recent.filter(({ call }) => call.recorded === undefined);
  const latest = open.filter(({ message }) => message === open.at(-1)!.message);
  const hasId = (each: Made): boolean => id != null && each.id === id;
  return (
    latest.find(hasId) ??
    open.findLast(hasId) ??
    latest.find(({ call }) => call.tool === tool) ??
    latest[0] ??
    // A tool that runs for long reports more than once.
    recent.findLast(hasId)
  );
}

export function toCall({ tool, args, answer, nested }: CallPart): Call {
  return {
    tool,
    args: asText(args ?? {}),
    ...(answer && { recorded: recordedText(answer) }),
    ...(nested?.length && { nested }),
  };
}

/** A log's messages, with each result given to its call. */
export function messagesOf(parts: readonly Part[]): RunEvent[] {
  const events: RunEvent[] = [];
  const made: Made[] = [];
  let message: AgentEvent | undefined;
  const begin = (): AgentEvent =>
    events[events.push({ type: 'agent', by: LOG, text: '', calls: [] }) - 1] as AgentEvent;
  for (const part of parts) {
    if (part.kind === 'step') message = begin();
    if (part.kind === 'text') {
      // Words that follow a result were written after it.
      if (!message || message.calls.at(-1)?.recorded !== undefined) message = begin();
      message.text += part.text;
    }
    if (part.kind === 'call') {
      const call = toCall(part);
      (message ??= begin()).calls.push(call);
      made.push({ id: part.id, call, message });
    }
    if (part.kind === 'result') {
      const answered = callFor(part, made);
      if (!answered) throw new RehearsalError({ code: 'call_missing', name: asText(part.tool ?? part.id ?? 'tool') });
      answered.call.recorded = recordedText(part);
      message = undefined;
    }
    if (part.kind === 'customer') {
      events.push({ type: 'customer', by: LOG, calls: [], ...splitMarker(part.text) });
      message = undefined;
    }
  }
  return events;
}

const isEmpty = (event: RunEvent): boolean =>
  event.type === 'agent' && event.calls.length === 0 && event.text.trim() === '';

/** An empty message would end the run, so one that the log goes on from is left out. */
const withoutPauses = (events: RunEvent[]): RunEvent[] =>
  events.filter((event, index) => !isEmpty(event) || index === events.length - 1);

/** The messages as a whole run's events. */
export function ended(events: RunEvent[]): RunEvent[] {
  const last = events.at(-1);
  const hasEnded = last?.type === 'customer' && last.marker === 'STOP' && last.text === '';
  if (events.length > LIMITS.messages) throw new RehearsalError({ code: 'too_many_events' });
  return hasEnded ? events : [...events, { type: 'end', end: 'ENDED' }];
}

export const eventsOf = (parts: readonly Part[]): RunEvent[] => ended(withoutPauses(messagesOf(parts)));
