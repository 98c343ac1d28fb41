import { totalUsage, type Authored } from '../../core/run/events.ts';
import { withoutThinking } from '../../core/run/history.ts';
import type { Model, ModelRequest, Watcher } from './model.ts';

/** Asks for text, and once more, with `again`, if it is not usable. The tokens and time of both tries are counted. */
export async function askForText(
  model: Model,
  request: ModelRequest,
  watcher: Watcher,
  { usable, again = () => request }: { usable: (text: string) => boolean; again?: () => ModelRequest },
): Promise<Authored & { text: string }> {
  async function ask(question: ModelRequest): Promise<Authored & { text: string }> {
    const { calls, opaque, reasoning, window, ...reply } = await model(question, watcher);
    return { ...reply, text: withoutThinking(reply.text) };
  }

  const first = await ask(request);
  if (usable(first.text)) return first;
  const second = await ask(again());
  const usage = totalUsage([first, second]);
  return { ...second, ms: (first.ms ?? 0) + (second.ms ?? 0), ...((first.usage ?? second.usage) && { usage }) };
}
