// OpenAI's Responses API. Nothing is stored at the provider, so each request carries the reasoning so far.
import type { ResponseCreateParamsStreaming } from 'openai/resources/responses/responses';
import type { JsonObject } from '../../core/json.ts';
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

interface RequestBody {
  model: string;
  input: JsonObject[];
  stream: true;
  store: false;
  include?: ['reasoning.encrypted_content'];
  tools?: { type: 'function'; name: string; description: string; parameters: JsonObject; strict: false }[];
  temperature?: number;
  text?: { format: { type: 'json_object' } };
  reasoning?: { effort: ReasoningEffort; summary?: 'auto' };
}

function toBody(endpoint: Endpoint, request: ModelRequest): RequestBody {
  const { prompt, messages, temperature, reasoningEffort: effort, tools = [], json } = request;
  const history = toItems(messages, opaqueOwner(endpoint));
  return {
    model: endpoint.model,
    // Not in `instructions`, where JSON mode does not look for the word "json".
    input: prompt.trim() ? [{ role: 'system', content: prompt }, ...history] : history,
    temperature,
    stream: true,
    store: false,
    include: ['reasoning.encrypted_content'],
    ...(effort && { reasoning: { effort, summary: 'auto' } }),
    ...(json && { text: { format: { type: 'json_object' } } }),
    // Strict mode, the default here, would make every argument required.
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        type: 'function',
        name,
        description,
        parameters,
        strict: false,
      })),
    }),
  };
}

/** The conversation as items. A reply that this provider made goes back in its own items, and in their order. */
function toItems(messages: Message[], endpoint: string): JsonObject[] {
  const uniqueId = callIds();
  return messages.flatMap((message): JsonObject[] => {
    if (message.role === 'customer') return [{ role: 'user', content: customerContent(message.text) }];
    const own = message.opaque?.endpoint === endpoint ? objects(message.opaque.items) : [];
    const ownCalls = own.filter(isCall);
    const calls = message.calls.map((call, place) => ({
      ...ownCalls[place],
      type: 'function_call',
      call_id: uniqueId(text(ownCalls[place]?.call_id)),
      ...toWireFunction(call),
    }));
    const said = message.text.trim() ? [toSaidItem(message.text)] : [];
    // Reasoning that nothing follows is refused.
    const intact =
      said.length + calls.length > 0 &&
      own.length > 0 &&
      ownCalls.length === calls.length &&
      saidIn(own) === message.text;
    const items = intact
      ? own.map((item) => calls[ownCalls.indexOf(item)] ?? item)
      : [...said, ...calls.map(withoutId)];
    const results = message.calls.map(({ result }, place) => ({
      type: 'function_call_output',
      call_id: calls[place]!.call_id,
      output: result,
    }));
    return [...items, ...results];
  });
}

function toSaidItem(said: string): JsonObject {
  return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: said }] };
}

/** An item that has its id is refused without the reasoning that came before it. */
function withoutId({ id, ...item }: JsonObject): JsonObject {
  return item;
}

const isCall = (item: JsonObject): boolean => item.type === 'function_call';
const isReasoning = (item: JsonObject): boolean => item.type === 'reasoning';
const isSaid = (item: JsonObject): boolean => item.type === 'message';

function saidIn(items: JsonObject[]): string {
  return items
    .filter(isSaid)
    .map((item) => contentText(item.content))
    .filter(Boolean)
    .join('\n\n');
}

// What is sent instead, when a provider refuses a part of it

const ADJUSTMENTS: Adjustment<RequestBody>[] = [
  ...withoutTemperature<RequestBody>(),
  // Another account's or another model's reasoning cannot be read.
  {
    named: /invalid_encrypted_content|could not be (verified|decrypted)|item.{0,80}not (found|persisted)/is,
    applies: (body) => body.input.some(isReasoning),
    apply: (body) => ({ ...body, input: body.input.filter((item) => !isReasoning(item)).map(withoutId) }),
    record: { reasoning: null },
    once: true,
  },
  without('include', /encrypted.content|\binclude\b/i, {}),
  {
    named: /summar/i,
    applies: (body) => body.reasoning?.summary !== undefined,
    apply: (body) => ({ ...body, reasoning: { effort: body.reasoning!.effort } }),
    record: {},
  },
  without('reasoning', EFFORT_REFUSED, { reasoning_effort: null }),
  without('text', /text\.format|response_format|json_object|json mode/i, { response_format: null }),
];

// The reply

interface ItemsDraft extends Draft {
  /** The finished items. */
  items: JsonObject[];
  usage?: Usage;
}

async function send(endpoint: Endpoint, request: RequestBody, watcher: Watcher): Promise<Answer> {
  const draft = await readStream<ItemsDraft>(
    endpoint,
    watcher,
    (client) => client.responses.create(request as unknown as ResponseCreateParamsStreaming),
    { text: '', reasoning: '', callsLength: 0, items: [] },
    addEvent,
  );
  const { items } = draft;
  // Ollama streams the text that goes before a call, but makes no item of it.
  if (draft.text && !items.some(isSaid)) items.splice(items.findLastIndex(isReasoning) + 1, 0, toSaidItem(draft.text));
  const thoughts = items
    .filter(isReasoning)
    .map((item) => contentText(item.content, '\n\n') || contentText(item.summary, '\n\n'));
  return {
    text: saidIn(items) || draft.text,
    calls: items.filter(isCall).map((item) => ({ tool: text(item.name), args: argumentsText(item.arguments) || '{}' })),
    reasoning: thoughts.filter(Boolean).join('\n\n') || draft.reasoning,
    opaque: { endpoint: opaqueOwner(endpoint), items },
    usage: draft.usage,
    // llama-server calls a reply complete that it has stopped in mid-thought.
    cutOff: draft.finish === 'length' || (items.length > 0 && items.every(isReasoning)),
  };
}

/** Adds a streamed event, or a whole response. */
function addEvent(draft: ItemsDraft, part: unknown): void {
  const event = objects(part)[0] ?? {};
  const type = text(event.type);
  if (/^response\.(output_text|refusal)\.delta$/.test(type)) draft.text += text(event.delta);
  else if (/^response\.reasoning\w*\.delta$/.test(type)) draft.reasoning += text(event.delta);
  else if (type === 'response.function_call_arguments.delta') draft.callsLength += text(event.delta).length;
  else if (type === 'response.output_item.done') draft.items.push(...objects(event.item));
  else if (type === 'error') draft.error = event.error ?? event;
  else if (/^response\.(completed|incomplete|failed)$/.test(type))
    addEnd(draft, { status: type.slice('response.'.length), ...objects(event.response)[0] });
  else if (!type) addEnd(draft, event);
}

function addEnd(draft: ItemsDraft, { status, error, output, usage, incomplete_details: details }: JsonObject): void {
  const listed = objects(output);
  if (listed.length > draft.items.length) draft.items = listed;
  draft.usage = readUsage(usage, 'input_tokens', 'output_tokens');
  draft.error = error || undefined;
  const filtered = objects(details)[0]?.reason === 'content_filter';
  if (status === 'completed') draft.finish = 'stop';
  if (status === 'incomplete') draft.finish = filtered ? 'content_filter' : 'length';
  if (status === 'failed') draft.finish = 'error';
}

export const responses: Protocol<RequestBody> = { toBody, send, adjustments: ADJUSTMENTS };
