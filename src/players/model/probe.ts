import type { ToolSpec } from '../../core/domain/domain.ts';
import { isObject, tryParseJson, type JsonObject } from '../../core/json.ts';
import { connectModel } from './connect.ts';
import { toEndpoint, type Connection } from './connection.ts';
import { Failure, readFailure } from './failure.ts';
import type { ModelRequest } from './model.ts';
import { exchange } from './transport.ts';

export interface ConnectionTest {
  ms: number;
  calledTool: boolean;
  reportsUsage: boolean;
  /** Empty when the provider took the request as it was. */
  adjusted: JsonObject;
}

const PING: ToolSpec = {
  name: 'ping',
  description: 'Checks the connection.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
};

const PING_REQUEST: ModelRequest = {
  prompt: '',
  messages: [{ role: 'customer', text: 'Call the ping tool with the word "hello".' }],
  tools: [PING],
  temperature: 0,
};

/** One small tool call. Someone is waiting to hear what is wrong, so a failure is thrown with no retry. */
export async function testConnection(connection: Connection, signal?: AbortSignal): Promise<ConnectionTest> {
  const model = connectModel({ ...connection, throttle: undefined, retry: { attempts: 1 } });
  const { ms = 0, calls, usage, adjusted = {} } = await model(PING_REQUEST, { signal });
  return { ms, calledTool: calls.some(({ tool }) => tool === PING.name), reportsUsage: usage !== undefined, adjusted };
}

/** The names that the provider lists, sorted. They are only suggestions, so a failure is thrown with no retry. */
export async function listModels(
  connection: Omit<Connection, 'model'> & { model?: string },
  signal?: AbortSignal,
): Promise<string[]> {
  const endpoint = toEndpoint({ ...connection, model: connection.model ?? '' });
  return exchange(endpoint, signal, async ({ client }) => {
    const body = await (await client.models.list().asResponse()).text();
    const json = tryParseJson(body);
    if (isObject(json) && json.error) throw readFailure(endpoint, json);
    // Ollama's list is null until a model has been pulled.
    const models = isObject(json) && 'data' in json ? (json.data ?? []) : json;
    if (!Array.isArray(models)) throw new Failure(endpoint, 'provider_refused', body);
    const ids = models.flatMap((model) => (isObject(model) && typeof model.id === 'string' ? [model.id] : []));
    // Gemini lists `models/gemini-…`, but its documented names have no prefix.
    const names = ids.map((id) => endpoint.redact.reply(id.replace(/^models\/(?=gem)/, '')));
    return [...new Set(names)].sort();
  });
}
