// OpenAI's Chat Completions protocol, as its many imitators speak it.
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import type { Usage } from '../../core/run/events.ts';
import type { AnsweredCall, Message } from '../../core/run/players.ts';
import type { Endpoint } from './connection.ts';
import { Failure, MALFORMED_CALL, readFailure } from './failure.ts';
import type { ModelRequest, Watcher } from './model.ts';
import type { Adjustment, Answer, Protocol } from './protocol.ts';
import { exchange } from './transport.ts';

// The request

interface WireCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  extra_content?: JsonObject;
}

interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: WireCall[];
  tool_call_id?: string;
  reasoning_content?: string;
}

interface RequestBody {
  model: string;
  messages: WireMessage[];
  stream: true;
  stream_options?: { include_usage: true };
  tools?: { type: 'function'; function: { name: string; description: string; parameters: JsonObject } }[];
  temperature?: number;
  response_format?: { type: 'json_object' };
  reasoning_effort?: 'none';
}

type Opaque = { endpoint: string; message: JsonObject; calls: { id: string; fields: JsonObject }[] };

/** The address that opaque fields go back to. It is stored with the run, and some gateways take the key as a part of their address. */
function opaqueOwner({ baseUrl, redact }: Endpoint): string {
  return redact.reply(baseUrl);
}

function toBody(endpoint: Endpoint, { prompt, messages, temperature, tools = [], json }: ModelRequest): RequestBody {
  const history = toWireMessages(messages, opaqueOwner(endpoint));
  return {
    model: endpoint.model,
    messages: prompt.trim() ? [{ role: 'system', content: prompt }, ...history] : history,
    temperature,
    stream: true,
    stream_options: { include_usage: true },
    ...(json && { response_format: { type: 'json_object' } }),
    // An empty list is refused.
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        type: 'function',
        function: { name, description, parameters },
      })),
    }),
  };
}

/** The conversation in a form that strict providers accept, whoever played it so far. */
function toWireMessages(messages: Message[], endpoint: string): WireMessage[] {
  const usedIds = new Set<string>();

  function uniqueId(own = ''): string {
    let id = own;
    // Nine letters and digits: the strictest form that a provider asks for.
    for (let place = usedIds.size; !id || usedIds.has(id); place++) id = `call${String(place).padStart(5, '0')}`;
    usedIds.add(id);
    return id;
  }

  return messages.flatMap((message): WireMessage[] => {
    if (message.role === 'customer') return [{ role: 'user', content: message.text.trim() ? message.text : '…' }];
    const content = message.text.trim() ? message.text : null;
    const opaque = message.opaque?.endpoint === endpoint ? (message.opaque as Partial<Opaque>) : undefined;
    if (message.calls.length === 0) return content ? [{ ...opaque?.message, role: 'assistant', content }] : [];

    const calls = message.calls.map((call, place): WireCall => {
      const own = opaque?.calls?.[place];
      return { ...own?.fields, id: uniqueId(own?.id), type: 'function', function: toWireFunction(call) };
    });
    return [
      { ...opaque?.message, role: 'assistant', content, tool_calls: calls },
      ...message.calls.map(({ result }, place): WireMessage => ({
        role: 'tool',
        tool_call_id: calls[place]!.id,
        content: result,
      })),
    ];
  });
}

/** A malformed call is made well-formed, but stays readable, so that the model can see its mistake. */
function toWireFunction({ tool, args }: AnsweredCall): WireCall['function'] {
  return {
    name: tool.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
    arguments: isObject(tryParseJson(args)) ? args : JSON.stringify(args.trim() ? { malformed_arguments: args } : {}),
  };
}

// What is sent instead, when a provider refuses a part of it

// Gemini's stand-in for the signature of a call that it did not make.
const NO_SIGNATURE = 'skip_thought_signature_validator';

const ADJUSTMENTS: Adjustment<RequestBody>[] = [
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

function without(parameter: keyof RequestBody, named: RegExp): Adjustment<RequestBody> {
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
): Adjustment<RequestBody> {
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

// The reply

interface DraftCall {
  id: string;
  index?: number;
  name: string;
  args: string;
  opaque: JsonObject;
}

/** An assistant message, as far as it has come. */
interface Draft {
  text: string;
  calls: DraftCall[];
  opaque: JsonObject;
  finish?: string;
  usage?: Usage;
  error?: Json;
}

/** Only the usage can follow a finish reason, so a server that then keeps the stream open is not waited for. */
const AFTER_FINISH_MS = 3000;
// Named, since some providers stream other fields that they then refuse to take back.
const OPAQUE_FIELDS = ['reasoning_content', 'reasoning_details', 'extra_content'];

/** One streamed request. It gives a whole message or throws: a reply with no finish reason is never a short reply. */
function send(endpoint: Endpoint, request: RequestBody, { signal, watch }: Watcher): Promise<Answer> {
  return exchange(endpoint, signal, async ({ client, body, hurry }) => {
    const draft = emptyDraft();
    const stream = await client.chat.completions.create(request as ChatCompletionCreateParamsStreaming);
    let streamed = false;
    try {
      for await (const chunk of stream) {
        streamed = true;
        const { text } = draft;
        addChunk(draft, chunk);
        if (draft.error || signal?.aborted) break;
        if (draft.text !== text) watch?.({ type: 'text', text: draft.text });
        if (draft.finish) hurry(AFTER_FINISH_MS);
      }
    } catch (error) {
      if (!draft.finish) throw error;
    }
    if (!streamed) addPlainBody(endpoint, draft, body());
    checkFinish(endpoint, draft);
    return draft.finish ? toAnswer(endpoint, draft) : undefined;
  });
}

/** What came under status 200 in place of a stream: a whole completion, an error, or a web page. */
function addPlainBody(endpoint: Endpoint, draft: Draft, body: string): void {
  if (/^\s*(:|data:|event:|$)/.test(body)) return;
  const json = tryParseJson(body);
  addChunk(draft, json);
  const cutJson = json === undefined && /^\s*[{[]/.test(body);
  if (!draft.finish && !draft.error && !cutJson) throw new Failure(endpoint, 'provider_refused', body);
}

function checkFinish(endpoint: Endpoint, { error, finish = '' }: Draft): void {
  if (error) throw readFailure(endpoint, { error });
  if (MALFORMED_CALL.test(finish)) throw readFailure(endpoint, finish);
  if (/^(error|insufficient_system_resource)$/.test(finish)) throw new Failure(endpoint, 'server_error', finish);
  if (finish.startsWith('content_filter')) throw new Failure(endpoint, 'provider_refused', finish);
}

function toAnswer(endpoint: Endpoint, draft: Draft): Answer {
  const cutOff = draft.finish === 'length';
  const opaque = packOpaque(draft, opaqueOwner(endpoint));
  return {
    text: draft.text,
    // Some providers stream nothing at all for a call with no arguments.
    calls: draft.calls.map(({ name, args }) => ({ tool: name, args: args || (cutOff ? '' : '{}') })),
    ...(opaque && { opaque }),
    ...(draft.usage && { usage: draft.usage }),
    ...(cutOff && { cutOff }),
  };
}

/** What the provider will want back with this message, if anything, marked with where it came from. */
function packOpaque({ opaque, calls }: Draft, endpoint: string): Opaque | undefined {
  if (calls.length === 0 && Object.keys(opaque).length === 0) return undefined;
  return { endpoint, message: opaque, calls: calls.map(({ id, opaque }) => ({ id, fields: opaque })) };
}

export function emptyDraft(): Draft {
  return { text: '', calls: [], opaque: {} };
}

/** Adds a streamed chunk, or a whole completion. It trusts nothing about the chunk's shape. */
export function addChunk(draft: Draft, chunk: unknown): void {
  const top = objects(chunk)[0] ?? {};
  const choice = objects(top.choices)[0] ?? {};
  const delta = objects(choice.delta ?? choice.message)[0] ?? {};
  draft.error ||= top.error || choice.error || undefined;
  draft.usage = readUsage(top.usage ?? choice.usage) ?? draft.usage;
  draft.finish = text(choice.finish_reason) || draft.finish;
  draft.text += contentText(delta.content) + text(delta.refusal);
  addOpaque(draft.opaque, delta);
  for (const part of objects(delta.tool_calls)) addCallPart(draft.calls, part);
}

function addCallPart(calls: DraftCall[], part: JsonObject): void {
  const fields = objects(part.function)[0] ?? {};
  const id = text(part.id);
  const name = text(fields.name);
  const args = isObject(fields.arguments) ? JSON.stringify(fields.arguments) : text(fields.arguments);
  const index = typeof part.index === 'number' ? part.index : undefined;

  // An index can be missing, or the same for every call, so a new id starts a new call whatever its index.
  let call = calls.findLast(
    (open) => (index === undefined || open.index === index) && (!id || !open.id || open.id === id),
  );
  // With no ids, or one id for all, only a name after whole arguments shows where the next call starts.
  if (call?.name && name && (args || name !== call.name || !id) && isWhole(call.args)) call = undefined;
  if (!call) {
    if (!id && !name && !args) return;
    calls.push((call = { id, index, name: '', args: '', opaque: {} }));
  }
  call.id ||= id;
  // A name comes in fragments, or whole in every chunk.
  if (name !== call.name) call.name += name;
  call.args += args;
  addOpaque(call.opaque, part);
}

function isWhole(args: string): boolean {
  return args.trimEnd().endsWith('}') && tryParseJson(args) !== undefined;
}

function addOpaque(opaque: JsonObject, delta: JsonObject): void {
  for (const field of OPAQUE_FIELDS) {
    const [before, added] = [opaque[field], delta[field]];
    if (added == null) continue;
    if (typeof added === 'string') opaque[field] = text(before) + added;
    else if (Array.isArray(added)) opaque[field] = added.reduce(addReasoningPart, Array.isArray(before) ? before : []);
    else opaque[field] = isObject(before) && isObject(added) ? { ...before, ...added } : added;
  }
}

/** A signature covers a whole block of reasoning, so a block's fragments are joined again. */
function addReasoningPart(parts: Json[], part: Json): Json[] {
  const last = parts.at(-1);
  const field = isObject(last) && ['text', 'summary'].find((name) => typeof last[name] === 'string');
  if (field && isObject(part) && part.type === last.type && part.index === last.index && !last.signature) {
    parts[parts.length - 1] = { ...last, ...part, [field]: text(last[field]) + text(part[field]) };
  } else {
    parts.push(part);
  }
  return parts;
}

function readUsage(usage: Json | undefined): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const [input, output] = [usage.prompt_tokens, usage.completion_tokens];
  return isCount(input) && isCount(output) ? { input, output } : undefined;
}

function isCount(value: Json | undefined): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function contentText(content: Json | undefined): string {
  return (
    text(content) ||
    objects(content)
      .map((part) => text(part.text))
      .join('')
  );
}

function objects(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

function text(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}

export const chatCompletions: Protocol<RequestBody> = { toBody, send, adjustments: ADJUSTMENTS };
