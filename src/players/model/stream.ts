import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { tryParseJson } from '../../core/json.ts';
import { addChunk, emptyDraft, type Draft } from './assemble.ts';
import type { Endpoint } from './connection.ts';
import { Failure, MALFORMED_CALL, readFailure } from './failure.ts';
import type { Watcher } from './retry.ts';
import { exchange } from './transport.ts';
import type { RequestBody } from './wire.ts';

/** Only the usage can follow a finish reason, so a server that then keeps the stream open is not waited for. */
const AFTER_FINISH_MS = 3000;

/** One streamed request. It gives a whole message or throws: a reply with no finish reason is never a short reply. */
export function streamMessage(endpoint: Endpoint, request: RequestBody, { signal, watch }: Watcher): Promise<Draft> {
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
        if (draft.text !== text) watch?.({ type: 'text', text: endpoint.redact.reply(draft.text) });
        if (draft.finish) hurry(AFTER_FINISH_MS);
      }
    } catch (error) {
      if (!draft.finish) throw error;
    }
    if (!streamed) addPlainBody(endpoint, draft, body());
    checkFinish(endpoint, draft);
    return draft.finish ? draft : undefined;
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
