import type { Customer } from '../core/run/players.ts';
import type { ScriptLine } from '../core/scenario/scenario.ts';
import { makePlain, says } from '../core/scorers/text.ts';

/** Says a script's lines. A customer message that someone else wrote stands in for the line that was due. */
export function scriptedCustomer(script: readonly ScriptLine[]): Customer {
  return ({ messages }) => {
    // A blank line leaves no trace in the messages, so it would be due for ever.
    const unsaid = script.filter((line) => (typeof line === 'string' ? line : line.say).trim() !== '');
    let lastReply = '';
    const takeLine = (): string | undefined => {
      const reply = makePlain(lastReply);
      const prompted = unsaid.findIndex((line) => typeof line !== 'string' && says(line.when, reply));
      const index = prompted >= 0 ? prompted : unsaid.findIndex((line) => typeof line === 'string');
      const [line] = index < 0 ? [] : unsaid.splice(index, 1);
      return typeof line === 'object' ? line.say : line;
    };
    for (const { role, text } of messages) {
      if (role === 'agent') lastReply = text;
      else takeLine();
    }
    const text = takeLine();
    return text === undefined ? undefined : { text, by: { kind: 'script' } };
  };
}
