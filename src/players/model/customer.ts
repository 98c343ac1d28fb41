import { RehearsalError } from '../../core/problem.ts';
import type { Activity, Customer, CustomerTurn, Message } from '../../core/run/players.ts';
import { prompts } from '../../messages/prompts.ts';
import { withoutThinking } from '../../core/run/history.ts';
import { askForText } from './ask.ts';
import type { Model } from './model.ts';

export function simulatedCustomer(model: Model): Customer {
  return async (turn) => {
    const request = { prompt: prompts[turn.lang].simulator(turn), messages: flipRoles(turn), temperature: 1 };
    const watch = (activity: Activity): void =>
      turn.watch?.(activity.type === 'text' ? { type: 'text', text: withoutThinking(activity.text) } : activity);
    const move = await askForText(model, request, { signal: turn.signal, watch }, { usable: Boolean });
    if (!move.text) throw new RehearsalError({ code: 'empty_message', name: move.by.name });
    return move;
  };
}

/** The model plays the customer. Some chat templates need the roles to alternate, with the other side first and last. */
function flipRoles({ messages, lang }: CustomerTurn): Message[] {
  const flipped: Message[] = [];
  for (const { role, text } of messages.filter((message) => message.text.trim())) {
    const next: Message = role === 'agent' ? { role: 'customer', text } : { role: 'agent', text, calls: [] };
    const last = flipped.at(-1);
    if (last?.role === next.role) last.text += `\n\n${text}`;
    else flipped.push(next);
  }
  if (flipped[0]?.role !== 'customer') flipped.unshift({ role: 'customer', text: prompts[lang].greeting });
  if (flipped.at(-1)?.role !== 'customer') flipped.push({ role: 'customer', text: prompts[lang].silence });
  return flipped;
}
