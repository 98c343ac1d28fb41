import { estimateTokens } from '../../core/run/context-use.ts';
import type { Usage } from '../../core/run/events.ts';
import { WastedReply, type Message } from '../../core/run/players.ts';
import { sum } from '../../core/sum.ts';
import { windowAt, type Window } from './catalog.ts';
import type { Endpoint } from './connection.ts';
import type { Model, ModelRequest } from './model.ts';
import { abortable } from './wait.ts';

/** No window is so small that a prompt of fewer tokens has filled it. */
const SMALLEST_WINDOW = 256;
/** Windows are set in multiples of this. */
const WINDOW_UNIT = 1024;
/** From this share of the window on, a prompt that shrinks has lost its oldest messages. */
const NEARLY_FULL = 0.9;

type Cut = 'prompt_cut' | 'reply_cut';

/** `scale` turns an estimate into the server's own tokens. */
function tokensIn(messages: Message[], scale = 1): number {
  return sum(
    messages.map((message) => {
      if (message.role === 'customer') return estimateTokens(message.text) * scale;
      const { text, calls, usage } = message;
      const written = estimateTokens(text + calls.map(({ tool, args }) => tool + args).join('')) * scale;
      return (
        Math.min(written, usage?.output ?? written) + estimateTokens(calls.map(({ result }) => result).join('')) * scale
      );
    }),
  );
}

/** The server's count of the request before, if it gave one, and how many tokens this one should hold. */
function sizeOf({ prompt, tools = [], messages }: ModelRequest): { before: number; expected: number } {
  const opening = estimateTokens(prompt + JSON.stringify(tools));
  const counted = messages.findLastIndex((message) => message.role === 'agent' && message.usage);
  const last = messages[counted];
  const before = (last?.role === 'agent' && last.usage?.input) || 0;
  if (!before) return { before, expected: opening + tokensIn(messages) };
  const scale = before / (opening + tokensIn(messages.slice(0, counted)));
  return { before, expected: before + tokensIn(messages.slice(counted), scale) };
}

function cutOf(request: ModelRequest, { input, output }: Usage, { tokens, cutsPrompts }: Window): Cut | undefined {
  const { before, expected } = sizeOf(request);
  // Behind a proxy, all that shows is a count that stays at a round number.
  if (!tokens) return input === before && (input + 1) % WINDOW_UNIT <= 1 ? 'prompt_cut' : undefined;
  if (!cutsPrompts) return input + output === tokens ? 'reply_cut' : undefined;
  // Ollama drops old messages, then the start of the prompt, and more of it while it writes.
  const shrank = input <= before && expected > tokens * NEARLY_FULL;
  const dropped = request.messages.length > 1 && (expected > tokens || shrank);
  return dropped || input + output > tokens ? 'prompt_cut' : undefined;
}

/** A model whose reply counts only if its server read the whole prompt and let it finish. */
export function whole(model: Model, endpoint: Endpoint): Model {
  return async (request, watcher) => {
    const reply = await model(request, watcher);
    const { usage } = reply;
    let window: Window = {};
    let cut: Cut | undefined;
    if (usage && usage.input >= SMALLEST_WINDOW) {
      window = await abortable(windowAt(endpoint), watcher.signal);
      cut = cutOf(request, usage, window);
    }
    const code = cut ?? (reply.cutOff && 'reply_cut');
    if (code) throw new WastedReply({ code, name: endpoint.model }, usage);
    return window.tokens ? { ...reply, window: window.tokens } : reply;
  };
}
