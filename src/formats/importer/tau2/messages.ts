import * as z from 'zod/mini';
import type { Call } from '../../../core/domain/call.ts';
import { asText } from '../../../core/json.ts';
import { RehearsalError } from '../../../core/problem.ts';
import type { Author, Authored, MessageEvent } from '../../../core/run/events.ts';
import { anyJson } from '../../../core/shape.ts';
import { isErrorResult } from '../../../core/world/execute-call.ts';

const text = z.nullish(z.string());
const number = z.nullish(z.number());
const requestor = z.nullish(z.enum(['assistant', 'user']));

export const messageSchema = z.object({
  role: z.enum(['assistant', 'user', 'tool', 'system']),
  content: text,
  tool_calls: z.nullish(z.array(z.object({ name: z.string(), arguments: z.optional(anyJson), requestor }))),
  error: z.nullish(z.boolean()),
  timestamp: text,
  usage: z.nullish(z.object({ prompt_tokens: number, completion_tokens: number })),
  generation_time_seconds: number,
});
export type Message = z.output<typeof messageSchema>;

const SIDES = { assistant: 'agent', user: 'customer' } as const;
type Side = MessageEvent['type'];

/** What a model's message cost. Files before 1.0 have no time, but stamp each message as it is finished. */
function spentOn({ usage, timestamp, generation_time_seconds }: Message, previous?: Message): Omit<Authored, 'by'> {
  const sincePrevious = usage ? Date.parse(timestamp ?? '') - Date.parse(previous?.timestamp ?? '') : 0;
  const ms = Math.round(generation_time_seconds ? generation_time_seconds * 1000 : sincePrevious);
  return {
    ...(usage && { usage: { input: usage.prompt_tokens ?? 0, output: usage.completion_tokens ?? 0 } }),
    ...(ms > 0 && { ms }),
  };
}

function resultText({ content, error }: Message): string {
  return error && !isErrorResult(content ?? '') ? `Error: ${content ?? ''}` : (content ?? '');
}

/** The messages as events, with their markers left in. Results go to calls by their order, since ids can repeat. */
export function eventsOf(messages: readonly Message[], authors: Record<Side, Author>): MessageEvent[] {
  const events: MessageEvent[] = [];
  let unanswered: Call[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === 'system') continue;
    if (message.role === 'tool') {
      const call = unanswered.shift();
      if (!call) throw new RehearsalError({ code: 'call_missing', name: 'tool', field: ['messages', index] });
      call.recorded = resultText(message);
      continue;
    }
    const type = SIDES[message.role];
    const spent = spentOn(message, messages[index - 1]);
    events.push({ type, by: authors[type], text: message.content ?? '', calls: [], ...spent });
    unanswered = (message.tool_calls ?? []).map(({ name, arguments: args, requestor }) => {
      // Upstream runs a call as its requestor, whoever's message holds it.
      const caller = SIDES[requestor ?? 'assistant'];
      if (events.at(-1)!.type !== caller) events.push({ type: caller, by: authors[caller], text: '', calls: [] });
      const call = { tool: name, args: asText(args ?? {}) };
      events.at(-1)!.calls.push(call);
      return call;
    });
  }
  return events;
}
