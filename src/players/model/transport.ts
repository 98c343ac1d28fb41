import type OpenAI from 'openai';
import { tryParseJson, type Json } from '../../core/json.ts';
import type { Endpoint } from './connection.ts';
import { Failure, readFailure } from './failure.ts';
import { startIdleTimer, type IdleTimer } from './idle-timer.ts';
import { isLocalAccessDenied } from './local-network.ts';
import { abortable } from './wait.ts';

export const DEFAULT_IDLE_MS = 90_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Room for the longest reply, at a token to an event. */
const RESPONSE_BYTES = 100_000_000;
const DROPPED = /ECONNRESET|EPIPE|other side closed/;

/** One request in progress. */
export interface Exchange {
  client: OpenAI;
  /** The response so far, which the SDK loses when it is not of the shape that it expects. */
  body(): string;
  /** Lowers the idle limit from here on. */
  hurry(ms: number): void;
}

let sdk: typeof import('openai') | undefined;

/**
 * Makes one request through the SDK, under an idle timer. It throws a `Failure`, or the signal's reason. When `use`
 * gives nothing, the response is taken to have stopped short.
 */
export async function exchange<Value>(
  endpoint: Endpoint,
  signal: AbortSignal | undefined,
  use: (exchange: Exchange) => Promise<Value | undefined>,
): Promise<Value> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const received: Uint8Array[] = [];
  const idleMs = Math.min(endpoint.idleMs || DEFAULT_IDLE_MS, LONGEST_TIMER_MS);
  let idleTimer: IdleTimer | undefined;
  let response: Response | undefined;
  let bytes = 0;

  function body(): string {
    const decoder = new TextDecoder();
    return received.map((part) => decoder.decode(part, { stream: true })).join('');
  }

  async function watchedFetch(url: RequestInfo | URL, { method, body }: RequestInit = {}): Promise<Response> {
    idleTimer = startIdleTimer(endpoint.baseUrl, idleMs, stop);
    response = await fetch(url, {
      method,
      body,
      headers: headersFor(endpoint, body != null),
      signal: controller.signal,
    });
    const reader = response.body?.getReader();
    if (!reader) return response;
    // Any bytes are a sign of life, also the comments that a provider sends while a model thinks.
    const watched = new ReadableStream<Uint8Array>({
      async pull(stream) {
        const { done, value } = await reader.read();
        if (done) return stream.close();
        idleTimer?.heard();
        if ((bytes += value.length) > RESPONSE_BYTES) throw new Failure(endpoint, 'reply_endless');
        received.push(value);
        stream.enqueue(value);
      },
      cancel: () => reader.cancel(),
    });
    return new Response(watched, { status: response.status, headers: response.headers });
  }

  async function explain(error: unknown): Promise<Failure> {
    if (error instanceof Failure) return error;
    if (response && !response.ok)
      return readFailure(endpoint, tryParseJson(body()) ?? body(), response.status, response.headers);
    if (controller.signal.aborted) return new Failure(endpoint, 'stream_stalled');
    if (sdk && error instanceof sdk.APIError && error.error)
      return readFailure(endpoint, { error: error.error as Json });
    if (response) return new Failure(endpoint, 'stream_cut');
    if (await isLocalAccessDenied(endpoint.baseUrl)) return new Failure(endpoint, 'local_denied');
    const cause = rootCause(error);
    return new Failure(endpoint, DROPPED.test(cause) ? 'stream_cut' : 'unreachable', cause);
  }

  signal?.addEventListener('abort', stop);
  try {
    sdk ??= await abortable(import('openai'), signal);
    signal?.throwIfAborted();
    const client = new sdk.OpenAI({
      baseURL: endpoint.baseUrl,
      defaultQuery: endpoint.query,
      // The SDK insists on a key, but never sees the real one: see `headersFor`.
      apiKey: 'unused',
      dangerouslyAllowBrowser: true,
      maxRetries: 0,
      timeout: LONGEST_TIMER_MS,
      logLevel: 'off',
      fetch: watchedFetch,
    });
    const value = await use({ client, body, hurry: (ms) => idleTimer?.hurry(ms) });
    signal?.throwIfAborted();
    if (value === undefined) throw new Error('The response stopped short');
    return value;
  } catch (error) {
    signal?.throwIfAborted();
    throw await explain(error);
  } finally {
    idleTimer?.stop();
    signal?.removeEventListener('abort', stop);
  }
}

/** In place of all the SDK's headers: `x-stainless-*` fails some preflights, and others come from the environment. */
function headersFor({ apiKey, preset }: Endpoint, hasBody: boolean): Record<string, string> {
  const bearer = { authorization: `Bearer ${apiKey}`, ...(preset.keyHeader && { [preset.keyHeader]: apiKey }) };
  return {
    accept: 'application/json',
    ...(hasBody && { 'content-type': 'application/json' }),
    ...(apiKey && ((!hasBody && preset.listHeaders?.(apiKey)) || bearer)),
    ...preset.headers,
  };
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return '';
  return rootCause(error.cause) || error.message;
}
