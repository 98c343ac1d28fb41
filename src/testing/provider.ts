// An OpenAI-compatible provider on a loopback port, for tests and benchmarks.
//
//   const provider = await startProvider({ key: 'sk-test-0123456789' });
//   provider.queue(failures.rateLimit(1), { calls: [{ name: 'get_order', args: { order_id: 'o_1' } }] }, 'Done.');
//   provider.options.respond = ({ body }) => (body.tools ? 'From the agent.' : '###STOP###'); // once the queue is empty
//   … use provider.baseUrl, then read provider.requests …
//   await provider.close();
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { failures, refusal, type ChatBody, type Quirks } from './provider-failures.ts';
import { play, type Reply } from './provider-replies.ts';
import { asChatBody, eventWriter } from './provider-responses.ts';

export { failures, type ChatBody, type Quirks, type Reply };

export interface ProviderRequest {
  url: string;
  headers: IncomingHttpHeaders;
  /** In the form of Chat Completions, whichever API was called. */
  body: ChatBody;
  sent: Record<string, unknown>;
}

/** Read afresh for each request, so a test can change them as it goes. */
export interface ProviderOptions extends Quirks {
  /** The only key accepted. Without it, none is needed. */
  key?: string;
  /** `false` sends no CORS headers, so that a browser blocks the request. */
  cors?: boolean;
  /** What `/models` lists, and the only names accepted. Without it, any name is. */
  models?: string[];
  /** More about each listed model, such as its window. */
  listed?: object;
  /** What Ollama's `/api/ps` lists. Without it, there is no such call. */
  loaded?: { name: string; context_length: number }[];
  /** Before each chat reply. */
  delayMs?: number;
  /** Answers when the queue is empty. The default says "OK". */
  respond?: (request: ProviderRequest) => Reply | Promise<Reply>;
}

export interface Provider {
  baseUrl: string;
  options: ProviderOptions;
  /** Chat requests, refused ones too. */
  requests: ProviderRequest[];
  /** Chat requests that are open now, and the most there have been. */
  load: { now: number; peak: number };
  /** Replies for the next requests. One that is refused for its key, model or body takes none. */
  queue(...replies: Reply[]): void;
  /** Resolves once this many chat requests have come, in all. */
  received(count: number): Promise<void>;
  close(): Promise<void>;
}

export async function startProvider(options: ProviderOptions = {}): Promise<Provider> {
  const requests: ProviderRequest[] = [];
  const queued: Reply[] = [];
  const load = { now: 0, peak: 0 };
  const arrivals = new EventEmitter();

  function checkKey({ authorization = '' }: IncomingHttpHeaders): Reply | undefined {
    if (!options.key || authorization === `Bearer ${options.key}`) return undefined;
    return failures.wrongKey(authorization.replace('Bearer ', ''));
  }

  async function chatReply(request: ProviderRequest): Promise<Reply> {
    const { headers, body } = request;
    const unknown =
      options.models && !options.models.includes(body.model) ? failures.unknownModel(body.model) : undefined;
    const reply =
      checkKey(headers) ?? unknown ?? refusal(body, options) ?? queued.shift() ?? options.respond?.(request);
    if (options.delayMs) await delay(options.delayMs);
    return reply ?? 'OK';
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers, url = '' } = incoming;
    const route = `${method} ${url.split('?')[0]}`;
    if (options.cors !== false) allowOrigin(headers, response);
    if (method === 'OPTIONS') return void response.writeHead(204).end();
    if (route === 'GET /v1/models') {
      const data = (options.models ?? ['gpt-4o-mini', 'gpt-4o']).map((id) => ({
        id,
        object: 'model',
        ...options.listed,
      }));
      return play(checkKey(headers) ?? { status: 200, body: { object: 'list', data } }, response);
    }
    if (route === 'GET /api/ps' && options.loaded)
      return play({ status: 200, body: { models: options.loaded } }, response);
    const isResponses = route === 'POST /v1/responses';
    if (route !== 'POST /v1/chat/completions' && !isResponses)
      return play({ status: 404, body: '404 page not found' }, response);

    load.peak = Math.max(load.peak, ++load.now);
    response.on('close', () => load.now--);
    const sent = JSON.parse(await text(incoming));
    const request = { url, headers, sent, body: isResponses ? asChatBody(sent) : sent };
    requests.push(request);
    arrivals.emit('request');
    return play(await chatReply(request), response, request.body, isResponses ? eventWriter() : undefined);
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(418).end(`The test provider failed: ${String(error)}`);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    options,
    requests,
    load,
    queue: (...replies) => void queued.push(...replies),
    async received(count) {
      while (requests.length < count) await once(arrivals, 'request');
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** As Gemini does, it fails a preflight that asks for the SDK's own headers. */
function allowOrigin(headers: IncomingHttpHeaders, response: ServerResponse): void {
  const asked = headers['access-control-request-headers'] ?? '';
  if (asked.includes('x-stainless-')) return;
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('access-control-allow-headers', asked);
  response.setHeader('access-control-expose-headers', 'retry-after, retry-after-ms');
}
