import type OpenAI from 'openai';
import { tryParseJson, type Json } from '../../core/json.ts';
import type { Endpoint } from './connection.ts';
import { Failure, MALFORMED_CALL, readFailure } from './failure.ts';
import type { Watcher } from './model.ts';
import { exchange } from './transport.ts';

/** A reply, as far as it has come. */
export interface Draft {
  text: string;
  reasoning: string;
  /** How many characters its calls hold. */
  callsLength: number;
  /** Why it ended, in the words of Chat Completions. */
  finish?: string;
  error?: Json;
}

/** The most characters of text, reasoning and calls in one reply: about 125,000 tokens. */
const REPLY_LENGTH = 500_000;
/** Only the usage can follow a finish reason, so a server that then keeps the stream open is not waited for. */
const AFTER_FINISH_MS = 3000;
/** Each showing costs the whole length, so a long reply is shown when it has grown by this share. */
const GROWTH_TO_SHOW = 1.001;

/** Makes one streamed request, and fills in the draft. A reply with no finish reason throws: it is never a short reply. */
export function readStream<Own extends Draft>(
  endpoint: Endpoint,
  { signal, watch }: Watcher,
  open: (client: OpenAI) => Promise<AsyncIterable<unknown>>,
  draft: Own,
  add: (draft: Own, part: unknown) => void,
): Promise<Own> {
  let shown = 0;

  function show({ text, reasoning, callsLength }: Draft): void {
    const length = text.length + reasoning.length;
    if (length + callsLength > REPLY_LENGTH) throw new Failure(endpoint, 'reply_endless');
    if (length <= shown * GROWTH_TO_SHOW) return;
    shown = length;
    watch?.({ type: 'text', text, ...(reasoning && { reasoning }) });
  }

  /** What came under status 200 in place of a stream: a whole reply, an error, or a web page. */
  function addPlainBody(body: string): void {
    if (/^\s*(:|data:|event:|$)/.test(body)) return;
    const json = tryParseJson(body);
    add(draft, json);
    const cutJson = json === undefined && /^\s*[{[]/.test(body);
    if (!draft.finish && !draft.error && !cutJson) throw new Failure(endpoint, 'provider_refused', body);
  }

  return exchange(endpoint, signal, async ({ client, body, hurry }) => {
    const stream = await open(client);
    let streamed = false;
    try {
      for await (const part of stream) {
        streamed = true;
        add(draft, part);
        if (draft.error || signal?.aborted) break;
        show(draft);
        if (draft.finish) hurry(AFTER_FINISH_MS);
      }
    } catch (error) {
      if (!draft.finish || error instanceof Failure) throw error;
    }
    if (!streamed) addPlainBody(body());
    checkFinish(endpoint, draft);
    return draft.finish ? draft : undefined;
  });
}

function checkFinish(endpoint: Endpoint, { error, finish = '' }: Draft): void {
  if (error) throw readFailure(endpoint, { error });
  if (MALFORMED_CALL.test(finish)) throw readFailure(endpoint, finish);
  if (/^(error|insufficient_system_resource)$/.test(finish)) throw new Failure(endpoint, 'server_error', finish);
  if (finish.startsWith('content_filter')) throw new Failure(endpoint, 'provider_refused', finish);
}
