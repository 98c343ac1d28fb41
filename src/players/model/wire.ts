import { isObject, tryParseJson, type JsonObject } from '../../core/json.ts';
import type { AnsweredCall, Message } from '../../core/run/players.ts';
import type { Draft } from './assemble.ts';

export interface WireCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  extra_content?: JsonObject;
}

export interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: WireCall[];
  tool_call_id?: string;
  reasoning_content?: string;
}

export interface RequestBody {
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

/** What the provider will want back with this message, if anything, marked with where it came from. */
export function packOpaque({ opaque, calls }: Draft, endpoint: string): Opaque | undefined {
  if (calls.length === 0 && Object.keys(opaque).length === 0) return undefined;
  return { endpoint, message: opaque, calls: calls.map(({ id, opaque }) => ({ id, fields: opaque })) };
}

/** The conversation in a form that strict providers accept, whoever played it so far. */
export function toWireMessages(messages: Message[], endpoint: string): WireMessage[] {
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
