import type { PlainReply, RawReply } from './provider-replies.ts';

export interface ChatMessage {
  role: string;
  content: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string }; extra_content?: object }[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface ChatBody {
  model: string;
  messages: ChatMessage[];
  tools?: { function: { name: string } }[];
  stream_options?: { include_usage?: boolean };
  [parameter: string]: unknown;
}

export interface Quirks {
  /** Parameters, or fields of a message, that get a 400: `temperature`, `response_format`, `reasoning_content`… */
  refuses?: string[];
  /** What gets a 400 when it is missing. `tools` is missed only when the history has calls. */
  requires?: ('reasoning_effort' | 'reasoning_content' | 'thought_signature' | 'tools')[];
}

function error(status: number, message: string, fields: object = {}): PlainReply {
  return { status, body: { error: { message, ...fields } } };
}

/** Failures in the shapes that providers give them. */
export const failures = {
  error,
  /** It echoes the key, as some gateways do. */
  wrongKey: (key: string) => error(401, `Incorrect API key provided: ${key}.`, { code: 'invalid_api_key' }),
  noCredit: () => error(402, 'Insufficient Balance'),
  insufficientQuota: () => error(429, 'You exceeded your current quota.', { type: 'insufficient_quota' }),
  unknownModel: (model: string) => error(404, `The model \`${model}\` does not exist.`, { code: 'model_not_found' }),
  noToolSupport: () => error(400, 'registry.ollama.ai/library/gemma:2b does not support tools'),
  contextFull: () =>
    error(400, "This model's maximum context length is 8192 tokens.", { code: 'context_length_exceeded' }),
  toolUseFailed: () => error(400, 'Failed to call a function. Please adjust your prompt.', { code: 'tool_use_failed' }),
  serverError: (status = 500) => error(status, 'The server had an error.'),
  rateLimit: (retryAfterSeconds?: number): PlainReply => ({
    ...error(429, 'Rate limit reached.', { code: 'rate_limit_exceeded' }),
    headers: retryAfterSeconds === undefined ? {} : { 'retry-after': String(retryAfterSeconds) },
  }),
  /** Gemini's shape. */
  inArray: (status: number, message: string): PlainReply => ({ status, body: [{ error: { code: status, message } }] }),
  /** OpenRouter's two shapes. */
  under200: (code: number, message: string) => error(200, message, { code }),
  inStream: (code: number, message: string): RawReply => ({ chunks: [{ error: { code, message } }], end: 'cut' }),
  /** Not even headers. */
  silence: (): RawReply => ({ chunks: [], end: 'stall' }),
};

/** The 400 that a strict provider with these quirks would give, if any. */
export function refusal(body: ChatBody, quirks: Quirks): PlainReply | undefined {
  const message = quirkComplaint(body, quirks) ?? formComplaint(body);
  return message ? error(400, message, { type: 'invalid_request_error' }) : undefined;
}

function quirkComplaint(body: ChatBody, { refuses = [], requires = [] }: Quirks): string | undefined {
  const refused = refuses.find((name) => name in body || body.messages.some((message) => name in message));
  if (refused) return `'${refused}' is not supported with this model.`;

  const calling = body.messages.filter((message) => message.tool_calls);
  const complaints = {
    reasoning_effort:
      body.tools &&
      body.reasoning_effort !== 'none' &&
      "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.",
    reasoning_content:
      calling.some((message) => message.reasoning_content === undefined) &&
      'The `reasoning_content` in the thinking mode must be passed back to the API.',
    thought_signature:
      calling.some((message) => !message.tool_calls?.[0]?.extra_content) &&
      'Function call is missing a thought_signature.',
    tools: calling.length > 0 && !body.tools && 'The toolConfig field must be defined when using toolUse blocks.',
  };
  return requires.map((name) => complaints[name]).find(Boolean) || undefined;
}

function formComplaint({ messages, tools, response_format }: ChatBody): string | undefined {
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  const ids = calls.map(({ id }) => id);
  const answered = messages.filter(({ role }) => role === 'tool').map((message) => message.tool_call_id);
  if (tools?.length === 0) return "Invalid 'tools': empty array.";
  if (response_format && !/json/.test(JSON.stringify(messages))) return "'messages' must contain the word 'json'.";
  if (messages.some((message) => message.role !== 'tool' && !message.content && !message.tool_calls?.length))
    return 'Message content must not be empty.';
  if (new Set(ids).size < ids.length || ids.join() !== answered.join()) return 'Each call needs its own id and result.';
  if (calls.some((call) => !/^[\w-]{1,64}$/.test(call.function.name))) return 'Invalid function name.';
  if (calls.some((call) => !isJsonObject(call.function.arguments))) return 'Function arguments must be a JSON object.';
  return undefined;
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text) !== null && text.trimStart().startsWith('{');
  } catch {
    return false;
  }
}
