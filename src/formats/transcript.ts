import * as z from 'zod/mini';
import { asText, isObject, type Json, type JsonObject } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { splitMarker, type AgentEvent, type Author, type RunEvent } from '../core/run/events.ts';
import { oneOf, parseShape, prepared, addProblem, type Field, type Parsed } from '../core/shape.ts';

const namedCall = z.looseObject({ name: z.string(), arguments: z.optional(z.unknown()) });
const toolCall = z.looseObject({ id: z.optional(z.unknown()), function: namedCall });

const message = z.looseObject({
  role: z.string(),
  content: z.optional(z.unknown()),
  tool_calls: z.nullish(z.array(toolCall)),
  // The form that `tool_calls` replaced.
  function_call: z.nullish(namedCall),
  tool_call_id: z.optional(z.unknown()),
});

/** Another API's calls lie in its content. Read as text, they would vanish from the run. */
const contentWithoutCalls = z.unknown().check(
  z.superRefine((content, context) => {
    const parts: unknown[] = Array.isArray(content) ? content : [];
    const index = parts.findIndex((part) => isObject(part) && /^tool[_-]/.test(asText(part.type)));
    if (index < 0) return;
    addProblem(context, {
      code: 'bad_value',
      name: asText((parts[index] as JsonObject).type),
      detail: 'text',
      field: [index, 'type'],
    });
  }),
);

const anyMessages = z.array(message);
const knownMessages = z.array(
  z.extend(message, {
    role: oneOf(['user', 'assistant', 'tool', 'function', 'system', 'developer']),
    content: z.optional(contentWithoutCalls),
  }),
);

export const trialSchema = prepared(
  (trial) => (typeof trial === 'string' && /^\d+$/.test(trial) ? Number(trial) : trial),
  z.nullish(z.int()),
);

export const LOG: Author = { kind: 'log' };

/** Content is text, null or a list of parts. Reasoning is not said to anyone. Some loggers store a tool's result as the object that it was. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (content === null || content === undefined) return '';
  const isPart = (part: unknown): boolean => isObject(part) && typeof part.type === 'string';
  if (!Array.isArray(content) || content.length === 0 || !content.every(isPart)) return JSON.stringify(content);
  return content
    .filter((part: JsonObject) => !/reasoning|thinking/.test(asText(part.type)))
    .map((part: JsonObject) => asText(part.text ?? part.refusal ?? ''))
    .join('');
}

/** OpenAI chat messages as events. Other roles are ignored, or refused where `strictRoles` says that they are typos. */
export function eventsFromMessages(input: Json | undefined, at: Field, strictRoles = true): Parsed<RunEvent[]> {
  const parsed = parseShape(strictRoles ? knownMessages : anyMessages, input, at);
  if (parsed.problems) return parsed;
  const events: RunEvent[] = [];
  let unanswered: { id: unknown; call: AgentEvent['calls'][number] }[] = [];
  for (const { role, content, tool_calls, function_call, tool_call_id } of parsed.value) {
    const text = Array.isArray(content) && content.length === 0 && role !== 'tool' ? '' : textOf(content);
    if (role === 'user') events.push({ type: 'customer', by: LOG, calls: [], ...splitMarker(text) });
    if (role === 'assistant') {
      const calls = function_call && !tool_calls?.length ? [{ id: undefined, function: function_call }] : tool_calls;
      unanswered = (calls ?? []).map(({ id, function: { name, arguments: args } }) => ({
        id,
        call: { tool: name, args: typeof args === 'string' ? args : JSON.stringify(args ?? {}) },
      }));
      events.push({ type: 'agent', by: LOG, text, calls: unanswered.map(({ call }) => call) });
    }
    if (role === 'tool' || role === 'function') {
      // Logs reuse call ids, so an id only tells apart the calls of one message. Otherwise position decides.
      const named = unanswered.findIndex(({ id }) => id === tool_call_id);
      const [answered] = unanswered.splice(Math.max(0, named), 1);
      if (answered) answered.call.recorded = text;
    }
  }
  const last = events.at(-1);
  const hasEnded = last?.type === 'customer' && last.marker === 'STOP' && last.text === '';
  if (!hasEnded) events.push({ type: 'end', end: 'ENDED' });
  return events.length > LIMITS.events ? { problems: [{ code: 'too_many_events', field: at }] } : { value: events };
}
