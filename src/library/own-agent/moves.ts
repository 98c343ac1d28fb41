import type { Call } from '../../core/domain/call.ts';
import { asText, isObject, type JsonObject } from '../../core/json.ts';
import { RehearsalError } from '../../core/problem.ts';
import type { AgentMove } from '../../core/run/players.ts';
import { recordedText } from '../../formats/logs/results.ts';
import { oneLine } from '../../messages/quote.ts';

/** A call that an agent returns. With a `result` it was made already; without one, the run is asked to make it. */
export interface ReturnedCall {
  tool: string;
  args?: JsonObject | string;
  result?: unknown;
}

/** A reply, or a message with calls. */
export type AgentReply = string | (Omit<AgentMove, 'calls'> & { calls?: ReturnedCall[] });

export const argumentsText = (args: unknown = {}): string => (typeof args === 'string' ? args : JSON.stringify(args));

const isReturnedCall = (call: unknown): boolean => isObject(call) && typeof call.tool === 'string';

function isReply(reply: unknown): reply is Exclude<AgentReply, string> {
  if (!isObject(reply)) return false;
  const { text, calls } = reply;
  const isSilence = Object.keys(reply).length === 0;
  const hasCalls = Array.isArray(calls) && calls.every(isReturnedCall);
  if (typeof (text ?? '') !== 'string') return false;
  return calls == null ? 'text' in reply || isSilence : hasCalls;
}

/** The messages that a reply stands for. Calls that were made already come first, one by one, as a log has them. */
export function movesOf(reply: unknown): AgentMove[] {
  if (typeof reply === 'string') return [{ text: reply }];
  if (!isReply(reply)) {
    const shown = isObject(reply) ? `{${Object.keys(reply).join(', ')}}` : asText(reply);
    throw new RehearsalError({ code: 'agent_reply', detail: oneLine(shown, 200) });
  }
  // An SDK's own result has `text` too, and much else that must not be stored.
  const { text, usage, ms, cutOff, adjusted, opaque, by } = reply;
  const given = { text, usage: typeof usage?.input === 'number' ? usage : undefined, ms, cutOff, adjusted, opaque, by };
  const message = Object.fromEntries(Object.entries(given).filter(([, value]) => value != null));
  const returned = reply.calls ?? [];
  const toCall = ({ tool, args }: ReturnedCall): Call => ({ tool, args: argumentsText(args) });
  if (!returned.some((call) => 'result' in call)) return [{ ...message, calls: returned.map(toCall) }];
  const recorded = ({ result }: ReturnedCall): string => recordedText({ value: result as JsonObject });
  return [...returned.map((call) => ({ calls: [{ ...toCall(call), recorded: recorded(call) }] })), message];
}
