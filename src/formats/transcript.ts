import * as z from 'zod';
import { isObject, type Json } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { splitMarker, type AgentEvent, type Author, type RunEvent } from '../core/run/events.ts';
import { parseShape, type Field, type Parsed } from '../core/shape.ts';

const toolCall = z.looseObject({
  id: z.unknown().optional(),
  function: z.looseObject({ name: z.string(), arguments: z.unknown().optional() }),
});

const message = z.looseObject({
  role: z.string(),
  content: z.unknown().optional(),
  tool_calls: z.array(toolCall).nullish(),
  tool_call_id: z.unknown().optional(),
});

const anyMessages = z.array(message);
const knownMessages = z.array(
  message.extend({ role: z.enum(['user', 'assistant', 'tool', 'function', 'system', 'developer']) }),
);

export const LOG: Author = { kind: 'log' };

/** Content is text, null or a list of parts. Some loggers store a tool's result as the object that it was. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (content === null || content === undefined) return '';
  const isPart = (part: unknown): boolean => isObject(part) && typeof part.type === 'string';
  if (!Array.isArray(content) || content.length === 0 || !content.every(isPart)) return JSON.stringify(content);
  return content.map((part: { text?: string; refusal?: string }) => part.text ?? part.refusal ?? '').join('');
}

/** OpenAI chat messages as events. Other roles are ignored, or refused where `strictRoles` says that they are typos. */
export function eventsFromMessages(input: Json | undefined, at: Field, strictRoles = true): Parsed<RunEvent[]> {
  const parsed = parseShape(strictRoles ? knownMessages : anyMessages, input, at);
  if (parsed.problems) return parsed;
  const events: RunEvent[] = [];
  let unanswered: { id: unknown; call: AgentEvent['calls'][number] }[] = [];
  for (const { role, content, tool_calls, tool_call_id } of parsed.value) {
    const text = Array.isArray(content) && content.length === 0 && role !== 'tool' ? '' : textOf(content);
    if (role === 'user') events.push({ type: 'customer', by: LOG, ...splitMarker(text) });
    if (role === 'assistant') {
      unanswered = (tool_calls ?? []).map(({ id, function: { name, arguments: args } }) => ({
        id,
        call: { tool: name, args: typeof args === 'string' ? args : JSON.stringify(args ?? {}) },
      }));
      events.push({ type: 'agent', by: LOG, text, calls: unanswered.map(({ call }) => call) });
    }
    if (role === 'tool' || role === 'function') {
      // Logs reuse call ids, so an id only tells apart the calls of one message. Otherwise position decides.
      const [answered] = unanswered.splice(
        Math.max(
          0,
          unanswered.findIndex(({ id }) => id === tool_call_id),
        ),
        1,
      );
      if (answered) answered.call.recorded = text;
    }
  }
  events.push({ type: 'end', end: 'ENDED' });
  return events.length > LIMITS.events ? { problems: [{ code: 'too_many_events', field: at }] } : { value: events };
}
