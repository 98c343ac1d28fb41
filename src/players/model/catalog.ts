// What a provider says of its models.
import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import { toEndpoint, type Connection, type Endpoint } from './connection.ts';
import { Failure, readFailure } from './failure.ts';
import { exchange } from './transport.ts';
import { isCount, objects, text } from './wire.ts';

export interface Window {
  tokens?: number;
  /** The server cuts a prompt that does not fit, and answers as if it did. */
  cutsPrompts?: boolean;
}

/** Anthropic's, vLLM's, OpenRouter's, Groq's and llama-server's names for a context window. */
const WINDOW_KEYS = ['max_input_tokens', 'max_model_len', 'context_length', 'context_window', 'n_ctx'];
/** A reply is waiting for the answer. */
const PATIENCE_MS = 5000;

/** By address and model. */
const windows = new Map<string, Promise<Window>>();

function get(endpoint: Endpoint, path: string, signal?: AbortSignal): Promise<{ json?: Json; body: string }> {
  return exchange(endpoint, signal, async ({ client }) => {
    const body = await (await client.get(path).asResponse()).text();
    const json = tryParseJson(body);
    if (isObject(json) && json.error) throw readFailure(endpoint, json);
    return { json, body };
  });
}

async function listed(endpoint: Endpoint, signal?: AbortSignal): Promise<(JsonObject & { id: string })[]> {
  if (endpoint.preset.deployments) return [];
  // The list is the same under both APIs, so its absence says nothing of either.
  const { json, body } = await get({ ...endpoint, api: 'chat' }, '/models', signal);
  // Ollama's list is null until a model has been pulled.
  const models = isObject(json) && 'data' in json ? (json.data ?? []) : json;
  if (!Array.isArray(models)) throw new Failure(endpoint, 'provider_refused', body);
  // Gemini lists `models/gemini-…`, but its documented names have no prefix.
  return objects(models).flatMap((model) =>
    text(model.id) ? [{ ...model, id: text(model.id).replace(/^models\/(?=gem)/, '') }] : [],
  );
}

/** The names that the provider lists, sorted. They are only suggestions, so a failure is thrown with no retry. */
export async function listModels(
  connection: Omit<Connection, 'model'> & { model?: string },
  signal?: AbortSignal,
): Promise<string[]> {
  const endpoint = toEndpoint({ ...connection, model: connection.model ?? '' });
  return [...new Set((await listed(endpoint, signal)).map(({ id }) => endpoint.redact.reply(id)))].sort();
}

function windowIn(model: JsonObject = {}): number | undefined {
  const fields = { ...model, ...objects(model.meta)[0] };
  return WINDOW_KEYS.map((key) => fields[key])
    .filter(isCount)
    .find(Boolean);
}

/** Ollama tells the window only of a model that it has loaded, and outside its OpenAI-compatible API. */
async function loadedWindow(endpoint: Endpoint): Promise<Window> {
  const { json } = await get({ ...endpoint, baseUrl: endpoint.baseUrl.replace(/\/v1$/, '') }, '/api/ps');
  if (!isObject(json) || !Array.isArray(json.models)) return {};
  const names = [endpoint.model, `${endpoint.model}:latest`].map((name) => name.toLowerCase());
  return {
    tokens: windowIn(objects(json.models).find(({ name }) => names.includes(text(name).toLowerCase()))),
    cutsPrompts: true,
  };
}

/** A refusal is an answer, and is remembered. After silence the server is asked again. */
function unlessSilent<Value>(value: Value): (failure: Failure) => Value {
  return (failure) => {
    if (failure.problem.code === 'stream_stalled') throw failure;
    return value;
  };
}

async function askForWindow(endpoint: Endpoint): Promise<Window> {
  const models = await listed(endpoint).catch(unlessSilent([]));
  // llama-server answers to any name with its one model.
  const only = models.length === 1 && models[0]!.owned_by === 'llamacpp' ? models[0] : undefined;
  const tokens = windowIn(models.find(({ id }) => id === endpoint.model) ?? only);
  return tokens || endpoint.preset.needsKey ? { tokens } : loadedWindow(endpoint).catch(unlessSilent({}));
}

/** The model's context window, if its server tells. Replies carry it as `window`. */
export async function windowAt(given: Endpoint): Promise<Window> {
  const endpoint = { ...given, idleMs: PATIENCE_MS };
  const key = `${endpoint.baseUrl} ${endpoint.model}`;
  const known = windows.get(key);
  // Ollama is asked each time, since the cure for its window is to start it with another.
  const asked =
    known?.then((window) => (window.cutsPrompts ? loadedWindow(endpoint) : window)) ?? askForWindow(endpoint);
  if (!known) windows.set(key, asked);
  return asked.catch(() => {
    windows.delete(key);
    return {};
  });
}
