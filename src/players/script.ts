import { PLACEHOLDER } from '../core/domain/checks.ts';
import { asText, isObject, own, tryParseJson, type JsonObject } from '../core/json.ts';
import type { AnsweredCall, Customer } from '../core/run/players.ts';
import { callOf, type ScriptLine } from '../core/scenario/scenario.ts';
import { makePlain, says } from '../core/scorers/text.ts';

/** Fills in each `{field}` from the results of the calls just made, so that the customer reports what it saw. */
function withResults(say: string, calls: AnsweredCall[] = []): string {
  const fields = calls.map(({ result }) => tryParseJson(result)).filter(isObject);
  const seen: JsonObject = Object.assign({ result: calls.at(-1)?.result }, ...fields);
  return say.replace(PLACEHOLDER, (written, name: string) => asText(own(seen, name) ?? written));
}

/** Says a script's lines. A customer message that someone else wrote stands in for the line that was due. */
export function scriptedCustomer(script: readonly ScriptLine[]): Customer {
  const lines = script.map((line) => (typeof line === 'string' ? { say: line } : line));
  return ({ messages }) => {
    // A blank line leaves no trace in the messages, so it would be due for ever.
    const unsaid = lines.filter(({ say }) => say.trim() !== '');
    let lastReply = '';
    const takeLine = (): (typeof lines)[number] | undefined => {
      const reply = makePlain(lastReply);
      const prompted = unsaid.findIndex(({ when }) => when !== undefined && says(when, reply));
      const index = prompted >= 0 ? prompted : unsaid.findIndex(({ when }) => when === undefined);
      return index < 0 ? undefined : unsaid.splice(index, 1)[0];
    };
    for (const { role, text, calls } of messages) {
      if (role === 'agent') lastReply = text;
      else if (!calls) takeLine();
    }
    const line = takeLine();
    const by = { kind: 'script' } as const;
    const made = messages.at(-1)?.calls;
    if (line?.do?.length && !made) return { text: '', by, calls: line.do.map(callOf) };
    return line && { text: withResults(line.say, made), by };
  };
}
