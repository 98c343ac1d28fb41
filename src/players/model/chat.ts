import type { ToolInfo } from '../../core/domain/domain.ts';
import type { JsonObject } from '../../core/json.ts';
import { RehearsalError } from '../../core/problem.ts';
import type { AgentEvent } from '../../core/run/events.ts';
import type { Message } from '../../core/run/players.ts';
import { adjust, findAdjustment, type Adjustment } from './adjust.ts';
import type { Draft } from './assemble.ts';
import { toEndpoint, type Connection, type Endpoint } from './connection.ts';
import { Failure } from './failure.ts';
import { withRetries, type Watcher } from './retry.ts';
import { streamMessage } from './stream.ts';
import { packOpaque, toWireMessages, type RequestBody } from './wire.ts';

export interface ChatRequest {
  prompt: string;
  /** The model speaks as `agent`. */
  messages: Message[];
  temperature: number;
  tools?: ToolInfo[];
  /** Asks for JSON mode, which needs the word "json" in the prompt. */
  json?: boolean;
}

export type Reply = Omit<AgentEvent, 'type'>;

/** The adjustments that have worked, by endpoint and model. */
const learned = new Map<string, Set<Adjustment>>();

/** Asks a model for one whole message, with retries and adjustments. */
export async function chat(connection: Connection, request: ChatRequest, watcher: Watcher = {}): Promise<Reply> {
  const endpoint = toEndpoint(connection);
  if (!endpoint.model) throw new RehearsalError({ code: 'unknown_model', field: ['model'] });
  const original = toBody(endpoint, request);
  const memoryKey = `${endpoint.baseUrl} ${endpoint.model}`;
  const adjustments = new Set(learned.get(memoryKey));

  async function send(): Promise<Reply> {
    const { body, record } = adjust(original, adjustments);
    const started = performance.now();
    try {
      const draft = await streamMessage(endpoint, body, watcher);
      learned.set(memoryKey, new Set([...(learned.get(memoryKey) ?? []), ...adjustments]));
      return toReply(endpoint, draft, record, Math.round(performance.now() - started));
    } catch (error) {
      const complaint = error instanceof Failure && error.advice.complaint;
      const adjustment = complaint && findAdjustment(complaint, body, adjustments);
      if (!adjustment) throw error;
      adjustments.add(adjustment);
      return send();
    }
  }

  return withRetries(endpoint, send, watcher);
}

function toBody(endpoint: Endpoint, { prompt, messages, temperature, tools = [], json }: ChatRequest): RequestBody {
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

function toReply(endpoint: Endpoint, draft: Draft, adjusted: JsonObject, ms: number): Reply {
  const cutOff = draft.finish === 'length';
  const opaque = packOpaque(draft, opaqueOwner(endpoint));
  // Some providers stream nothing at all for a call with no arguments.
  const calls = draft.calls.map(({ name, args }) => ({ tool: name, args: args || (cutOff ? '' : '{}') }));
  return {
    by: { kind: 'model', name: endpoint.model },
    ...endpoint.redact.reply({ text: draft.text, calls, ...(opaque && { opaque }) }),
    ms,
    ...(draft.usage && { usage: draft.usage }),
    ...(cutOff && { cutOff }),
    ...(Object.keys(adjusted).length > 0 && { adjusted }),
  };
}

/** It is stored with the run, and some gateways take the key as a part of their address. */
function opaqueOwner({ baseUrl, redact }: Endpoint): string {
  return redact.reply(baseUrl);
}
