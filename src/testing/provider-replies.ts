import type { ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { ChatBody } from './provider-failures.ts';

/** `cut` closes cleanly, `reset` drops the socket, and `stall` stays open in silence. */
type Ending = 'done' | 'cut' | 'reset' | 'stall';

/** A message, streamed in fragments. Unless it ends as `done`, it gets no finish reason. */
export interface MessageReply {
  text?: string;
  /** Arguments given as a string are sent as they are. `extra` is the call's `extra_content`. */
  calls?: { name: string; args?: object | string; id?: string; extra?: object }[];
  /** Deltas sent first, such as `{ reasoning_content: '…' }`. */
  deltas?: object[];
  /** Gemini sends no index, and Ollama may send 0 for every call. */
  callIndex?: 'none' | 'zero';
  finish?: string;
  /** Sent only when asked for. The default is 100 in and 10 out. */
  usage?: { input: number; output: number } | false;
  /** The finish waits for this, so that a test can look at a reply in mid-stream. */
  hold?: Promise<unknown>;
  /** Between chunks. */
  gapMs?: number;
  end?: Ending;
}

/** Exactly these events. A string is written as it is, with no `data:` around it. */
export interface RawReply extends Pick<MessageReply, 'gapMs' | 'end'> {
  chunks: unknown[];
}

/** No stream: JSON, or text if the body is a string. */
export interface PlainReply {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export type Reply = string | MessageReply | RawReply | PlainReply;

let callsMade = 0;

/** For a request that asks for no stream. */
function whole({ text, calls = [] }: MessageReply): PlainReply {
  const toolCalls = calls.map(({ name, args = {} }) => ({
    id: `call_${++callsMade}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }));
  const message = { role: 'assistant', content: text ?? null, ...(calls.length > 0 && { tool_calls: toolCalls }) };
  const choices = [{ index: 0, message, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }];
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
  return { status: 200, body: { id: `chat_${++callsMade}`, object: 'chat.completion', created: 1, choices, usage } };
}

export async function play(
  given: Reply,
  response: ServerResponse,
  request?: ChatBody,
  rewrite = (chunk: unknown) => [chunk],
): Promise<void> {
  const asked = typeof given === 'string' ? { text: given } : given;
  const reply =
    request && !('stream' in request && request.stream) && !('status' in asked) ? whole(asked as MessageReply) : asked;
  if ('status' in reply) {
    const { status, body, headers } = reply;
    response.writeHead(status, {
      'content-type': typeof body === 'string' ? 'text/html' : 'application/json',
      ...headers,
    });
    return void response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }

  const { end = 'done', gapMs } = reply;
  async function send(chunks: unknown[]): Promise<void> {
    for (const chunk of chunks.flatMap(rewrite)) {
      response.write(typeof chunk === 'string' ? chunk : `data: ${JSON.stringify(chunk)}\n\n`);
      if (gapMs) await delay(gapMs);
    }
  }

  // Node holds the headers back until the first write, so a stall with no chunks sends nothing at all.
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if ('chunks' in reply) {
    await send(reply.chunks);
  } else {
    await send(deltasOf(reply).map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })));
    await reply.hold;
    if (end === 'done') await send(closingChunks(reply, request));
  }
  if (end === 'done') response.end('data: [DONE]\n\n');
  if (end === 'cut') response.end();
  if (end === 'reset') response.socket?.destroySoon();
}

function deltasOf({ text = '', calls = [], deltas = [], callIndex }: MessageReply): object[] {
  const callDeltas = calls.flatMap(({ name, args = {}, id = `call_mock${++callsMade}`, extra }, place) => {
    const index = callIndex === 'none' ? undefined : callIndex === 'zero' ? 0 : place;
    const argumentParts = fragments(typeof args === 'string' ? args : JSON.stringify(args));
    return [
      { index, id, type: 'function', function: { name, arguments: '' }, extra_content: extra },
      ...argumentParts.map((part) => ({ index, function: { arguments: part } })),
    ];
  });
  return [
    { role: 'assistant', content: '' },
    ...deltas,
    ...fragments(text).map((content) => ({ content })),
    ...callDeltas.map((call) => ({ tool_calls: [call] })),
  ];
}

function closingChunks(
  { calls, finish, usage = { input: 100, output: 10 } }: MessageReply,
  request?: ChatBody,
): object[] {
  const last = { choices: [{ index: 0, delta: {}, finish_reason: finish ?? (calls?.length ? 'tool_calls' : 'stop') }] };
  if (!usage || !request?.stream_options?.include_usage) return [last];
  return [last, { choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } }];
}

function fragments(text: string): string[] {
  return text.match(/.{1,12}/gsu) ?? [];
}
