import { totalUsage, type Authored } from '../../core/run/events.ts';
import { chat, type ChatRequest } from './chat.ts';
import type { Connection } from './connection.ts';
import type { Watcher } from './retry.ts';

/** Local reasoning models think aloud. From the simulator, that would give its instruction away to the agent. */
const THINKING = /^\s*<think>.*?(<\/think>|$)/s;

export function withoutThinking(text: string): string {
  return text.replace(THINKING, '').trim();
}

/** Asks for text, and once more, with `again`, if it is not usable. The tokens and time of both tries are counted. */
export async function askForText(
  connection: Connection,
  request: ChatRequest,
  watcher: Watcher,
  { usable, again = request }: { usable: (text: string) => boolean; again?: ChatRequest },
): Promise<Authored & { text: string }> {
  async function ask(question: ChatRequest): Promise<Authored & { text: string }> {
    const { calls, opaque, ...reply } = await chat(connection, question, watcher);
    return { ...reply, text: withoutThinking(reply.text) };
  }

  const first = await ask(request);
  if (usable(first.text)) return first;
  const second = await ask(again);
  const usage = totalUsage([first, second].map((reply) => ({ ...reply, type: 'customer' })));
  return { ...second, ms: (first.ms ?? 0) + (second.ms ?? 0), ...((first.usage ?? second.usage) && { usage }) };
}
