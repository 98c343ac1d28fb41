import type { JsonObject } from '../../core/json.ts';
import type { RequestBody, WireMessage } from './wire.ts';

/** A change to a request, made when a provider's complaint names the thing at fault. */
export interface Adjustment {
  named: RegExp;
  applies(body: RequestBody): boolean;
  apply(body: RequestBody): RequestBody;
  /** What the run records: the value sent instead, `null` for nothing. */
  record: JsonObject;
}

// Gemini's stand-in for the signature of a call that it did not make.
const NO_SIGNATURE = 'skip_thought_signature_validator';

const ADJUSTMENTS: Adjustment[] = [
  // A value out of range says nothing about the usual ones, so it is remembered apart.
  { ...without('temperature', /temperature/i), applies: (body) => (body.temperature ?? 0) > 1 },
  without('temperature', /temperature/i),
  without('stream_options', /stream_options|include_usage/i),
  without('response_format', /response_format|json_object|json mode/i),
  {
    named: /reasoning_effort/i,
    applies: (body) => body.tools !== undefined && body.reasoning_effort === undefined,
    apply: (body) => ({ ...body, reasoning_effort: 'none' }),
    record: { reasoning_effort: 'none' },
  },
  onMessages(
    /(missing|requir).*reasoning_content|reasoning_content.*(must be|missing|required)/is,
    { reasoning_content: '' },
    (message) => message.role === 'assistant' && message.reasoning_content === undefined,
    (message) => ({ ...message, reasoning_content: '' }),
  ),
  onMessages(
    /reasoning_content.*(unsupported|not (supported|permitted|allowed))/is,
    { reasoning_content: null },
    (message) => message.reasoning_content !== undefined,
    (message) => ({ ...message, reasoning_content: undefined }),
  ),
  onMessages(
    /thought.signature/i,
    { thought_signature: NO_SIGNATURE },
    (message) => message.tool_calls !== undefined && !message.tool_calls[0]?.extra_content,
    (message) => ({
      ...message,
      tool_calls: message.tool_calls?.map((call) => ({
        ...call,
        extra_content: { google: { thought_signature: NO_SIGNATURE } },
      })),
    }),
  ),
  // The closing message has no tools, and some providers then refuse the calls in the history.
  {
    named: /tool/i,
    applies: (body) => body.tools === undefined && body.messages.some((message) => message.tool_calls),
    apply: (body) => ({ ...body, messages: body.messages.map(asPlainText) }),
    record: { tool_calls: 'text' },
  },
];

export function adjust(
  original: RequestBody,
  wanted: ReadonlySet<Adjustment>,
): { body: RequestBody; record: JsonObject } {
  let body = original;
  const record: JsonObject = {};
  for (const adjustment of wanted) {
    if (!adjustment.applies(body)) continue;
    body = adjustment.apply(body);
    Object.assign(record, adjustment.record);
  }
  return { body, record };
}

export function findAdjustment(
  complaint: string,
  sent: RequestBody,
  tried: ReadonlySet<Adjustment>,
): Adjustment | undefined {
  return ADJUSTMENTS.find((option) => !tried.has(option) && option.named.test(complaint) && option.applies(sent));
}

function without(parameter: keyof RequestBody, named: RegExp): Adjustment {
  return {
    named,
    applies: (body) => body[parameter] !== undefined,
    apply: (body) => ({ ...body, [parameter]: undefined }),
    record: { [parameter]: null },
  };
}

function onMessages(
  named: RegExp,
  record: JsonObject,
  atFault: (message: WireMessage) => boolean,
  mend: (message: WireMessage) => WireMessage,
): Adjustment {
  return {
    named,
    record,
    applies: (body) => body.messages.some(atFault),
    apply: (body) => ({
      ...body,
      messages: body.messages.map((message) => (atFault(message) ? mend(message) : message)),
    }),
  };
}

function asPlainText(message: WireMessage): WireMessage {
  if (message.role === 'tool') return { role: 'user', content: `[tool result] ${message.content}` };
  const { tool_calls: calls, ...rest } = message;
  if (!calls) return message;
  const lines = calls.map((call) => `[tool call] ${call.function.name}(${call.function.arguments})`);
  return { ...rest, content: [message.content, ...lines].filter(Boolean).join('\n') };
}
