import { RehearsalError } from '../../core/problem.ts';
import type { Activity, Customer, CustomerTurn, Message } from '../../core/run/players.ts';
import { prompts } from '../../messages/prompts.ts';
import { withoutThinking } from '../../core/run/history.ts';
import { askForText } from './ask.ts';
import type { Model } from './model.ts';

export function simulatedCustomer(model: Model): Customer {
  return async (turn) => {
    const { lang, tools } = turn;
    const request = { prompt: prompts[lang].simulator(turn), messages: flipRoles(turn), temperature: 1, tools };
    const watch = (activity: Activity): void =>
      turn.watch?.(activity.type === 'text' ? { type: 'text', text: withoutThinking(activity.text) } : activity);
    const move = await askForText(model, request, { signal: turn.signal, watch }, { usable: Boolean });
    if (!move.text && !move.calls) throw new RehearsalError({ code: 'empty_message', name: move.by.name });
    return move;
  };
}

/** The model plays the customer. Some chat templates need the roles to alternate, with the other side first and last. */
function flipRoles({ messages, lang }: CustomerTurn): Message[] {
  const flipped: Message[] = [];
  const awaitsMove = (message?: Message): boolean => message?.role === 'customer' || !!message?.calls.length;
  for (const { role, text, calls = [], opaque } of messages.filter((each) => each.text.trim() || each.calls)) {
    const next: Message = role === 'agent' ? { role: 'customer', text } : { role: 'agent', text, calls, opaque };
    const last = flipped.at(-1);
    if (last?.role === 'customer' && next.role === 'customer') last.text += `\n\n${text}`;
    else if (last?.role === 'agent' && next.role === 'agent' && !awaitsMove(last))
      flipped.splice(-1, 1, { ...next, text: `${last.text}\n\n${text}`.trim() });
    else flipped.push(next);
  }
  if (flipped[0]?.role !== 'customer') flipped.unshift({ role: 'customer', text: prompts[lang].greeting });
  if (!awaitsMove(flipped.at(-1))) flipped.push({ role: 'customer', text: prompts[lang].silence });
  return flipped;
}
