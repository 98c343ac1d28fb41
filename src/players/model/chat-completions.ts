// OpenAI's Chat Completions protocol, as its many imitators speak it.
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import type { ReasoningEffort, Usage } from '../../core/run/events.ts';
import type { Message } from '../../core/run/players.ts';
import type { Endpoint } from './connection.ts';
import type { ModelRequest, Watcher } from './model.ts';
import {
  EFFORT_REFUSED,
  without,
  withoutTemperature,
  type Adjustment,
  type Answer,
  type Protocol,
} from './protocol.ts';
import { readStream, type Draft } from './read-stream.ts';
import {
  argumentsText,
  callIds,
  contentText,
  customerContent,
  objects,
  opaqueOwner,
  readUsage,
  text,
  toWireFunction,
} from './wire.ts';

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
  reasoning?: string;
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
  reasoning_effort?: ReasoningEffort;
}

type Opaque = { endpoint: string; message: JsonObject; calls: { id: string; fields: JsonObject }[] };

function toBody(endpoint: Endpoint, request: ModelRequest): RequestBody {
  const { prompt, messages, temperature, reasoningEffort, tools = [], json } = request;
  const history = toWireMessages(messages, opaqueOwner(endpoint));
  return {
    model: endpoint.model,
    messages: prompt.trim() ? [{ role: 'system', content: prompt }, ...history] : history,
    temperature,
    reasoning_effort: reasoningEffort,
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
  const uniqueId = callIds();
  return messages.flatMap((message): WireMessage[] => {
    if (message.role === 'customer') return [{ role: 'user', content: customerContent(message.text) }];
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

// What is sent instead, when a provider refuses a part of it

// Gemini's stand-in for the signature of a call that it did not make.
const NO_SIGNATURE = 'skip_thought_signature_validator';

const ADJUSTMENTS: Adjustment<RequestBody>[] = [
  ...withoutTemperature<RequestBody>(),
  without('stream_options', /stream_options|include_usage/i),
  without('response_format', /response_format|json_object|json mode/i),
  {
    named: /(tool|function).*reasoning_effort|reasoning_effort.*(tool|function)/is,
    applies: (body) => body.tools !== undefined && body.reasoning_effort !== 'none',
    apply: (body) => ({ ...body, reasoning_effort: 'none' }),
    record: { reasoning_effort: 'none' },
  },
  without('reasoning_effort', EFFORT_REFUSED),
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
    /reasoning\b.*(unsupported|not (supported|permitted|allowed))/is,
    { reasoning: null },
    (message) => message.reasoning !== undefined,
    (message) => ({ ...message, reasoning: undefined }),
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

interface ChatDraft extends Draft {
  calls: DraftCall[];
  opaque: JsonObject;
  usage?: Usage;
}

// Named, since some providers stream other fields that they then refuse to take back.
const OPAQUE_FIELDS = ['reasoning', 'reasoning_content', 'reasoning_details', 'extra_content'];

async function send(endpoint: Endpoint, request: RequestBody, watcher: Watcher): Promise<Answer> {
  const draft = await readStream(
    endpoint,
    watcher,
    (client) => client.chat.completions.create(request as ChatCompletionCreateParamsStreaming),
    emptyDraft(),
    addChunk,
  );
  return {
    text: draft.text,
    // Some providers stream nothing at all for a call with no arguments.
    calls: draft.calls.map(({ name, args }) => ({ tool: name, args: args || '{}' })),
    reasoning: draft.reasoning,
    opaque: packOpaque(draft, opaqueOwner(endpoint)),
    usage: draft.usage,
    cutOff: draft.finish === 'length',
  };
}

/** What the provider will want back with this message, if anything, marked with where it came from. */
function packOpaque({ opaque, calls }: ChatDraft, endpoint: string): Opaque | undefined {
  if (calls.length === 0 && Object.keys(opaque).length === 0) return undefined;
  return { endpoint, message: opaque, calls: calls.map(({ id, opaque }) => ({ id, fields: opaque })) };
}

export function emptyDraft(): ChatDraft {
  return { text: '', reasoning: '', callsLength: 0, calls: [], opaque: {} };
}

/** Adds a streamed chunk, or a whole completion. It trusts nothing about the chunk's shape. */
export function addChunk(draft: ChatDraft, chunk: unknown): void {
  const top = objects(chunk)[0] ?? {};
  const choice = objects(top.choices)[0] ?? {};
  const delta = objects(choice.delta ?? choice.message)[0] ?? {};
  draft.error ||= top.error || choice.error || undefined;
  draft.usage = readUsage(top.usage ?? choice.usage, 'prompt_tokens', 'completion_tokens') ?? draft.usage;
  draft.finish = text(choice.finish_reason) || draft.finish;
  draft.text += contentText(delta.content) + text(delta.refusal);
  draft.reasoning += text(delta.reasoning) || text(delta.reasoning_content);
  addOpaque(draft.opaque, delta);
  for (const part of objects(delta.tool_calls)) addCallPart(draft, part);
}

function addCallPart(draft: ChatDraft, part: JsonObject): void {
  const { calls } = draft;
  const fields = objects(part.function)[0] ?? {};
  const id = text(part.id);
  const name = text(fields.name);
  const args = argumentsText(fields.arguments);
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
  draft.callsLength += name.length + args.length;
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

export const chatCompletions: Protocol<RequestBody> = { toBody, send, adjustments: ADJUSTMENTS };
