import { totalUsage } from '../../core/run/events.ts';
import { withoutThinking } from '../../core/run/history.ts';
import type { Model, ModelRequest, Reply, Watcher } from './model.ts';

type Answer = Omit<Reply, 'calls' | 'reasoning' | 'window'> & Partial<Pick<Reply, 'calls'>>;

/**
 * Asks for text, and once more, with `again`, if it is not usable. The tokens and time of both tries are counted. Where
 * the request offers tools, a call is an answer too.
 */
export async function askForText(
  model: Model,
  request: ModelRequest,
  watcher: Watcher,
  { usable, again = () => request }: { usable: (text: string) => boolean; again?: () => ModelRequest },
): Promise<Answer> {
  async function ask(question: ModelRequest): Promise<Answer> {
    const { calls, opaque, reasoning, window, ...reply } = await model(question, watcher);
    const hasCalled = !!question.tools?.length && calls.length > 0;
    return { ...reply, text: withoutThinking(reply.text), ...(hasCalled && { calls, opaque }) };
  }

  const first = await ask(request);
  if (first.calls || usable(first.text)) return first;
  const second = await ask(again());
  const usage = totalUsage([first, second]);
  return { ...second, ms: (first.ms ?? 0) + (second.ms ?? 0), ...((first.usage ?? second.usage) && { usage }) };
}
