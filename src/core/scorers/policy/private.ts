import { lazily } from '../../cache.ts';
import type { PrivateCheck } from '../../domain/checks.ts';
import { asText, isObject, own, type Json } from '../../json.ts';
import { anyOf, sentencesOf, type Sentence } from '../sentences.ts';
import { makePlain, saysWord } from '../text.ts';
import type { Reader } from './reader.ts';
import { entriesIn, resultsOf } from './results.ts';
import { tellingParts, type Part } from './telling-parts.ts';

/** "I can't say whether it has shipped" gives nothing away. */
const LEAVES_OPEN = anyOf(String.raw`(?:\b(?:whether|if|once|when|unless)\b|是否|如果|有没有)[^,;]*$`);

const leavesOf = (value: Json): (string | number)[] =>
  entriesIn(value).flatMap(([, each]) => (typeof each === 'string' || typeof each === 'number' ? [each] : []));

function wordsShowing({ forms, find, isState }: Part, { text, plain }: Sentence): string | undefined {
  if (find) return find(text);
  const isLeftOpen = (form: string): boolean => LEAVES_OPEN.test(text.toLowerCase().split(form.toLowerCase())[0]!);
  return forms.find((form) => saysWord(form, plain) && !(isState && isLeftOpen(form)));
}

export function privateReader({ results, wordings }: PrivateCheck): Reader {
  /** Each private value once. Most are the customer's own, and are never taken apart. */
  const secrets = new Map<string, { owner: string; field: string; parts: () => Part[] }>();
  /** Plain text by its owner. Under `undefined` is what anyone may hear: the customer's words, and other results. */
  const texts = new Map<string | undefined, (() => string)[]>();
  const keep = (owner: string | undefined, value: Json): void => {
    if (!texts.has(owner)) texts.set(owner, []);
    texts.get(owner)!.push(lazily(() => makePlain(leavesOf(value).join(' | '))));
  };
  const isKnown = ({ forms, find }: Part, words: string, customer: string): boolean =>
    [() => makePlain(customer), ...(texts.get(undefined) ?? []), ...(texts.get(customer) ?? [])].some(
      (plain) => saysWord([words, ...forms], plain()) || find?.(plain()) === words,
    ) ||
    [...secrets.values()].some(
      ({ owner, parts }) => owner === customer && parts().some((part) => part.forms[0] === forms[0]),
    );
  /** What a customer may hear stays so, and is not looked up again for every reply. */
  const free = new Set<string>();
  const isFree = (part: Part, words: string, customer: string): boolean => {
    const id = JSON.stringify([part.forms, words, customer]);
    if (!free.has(id) && isKnown(part, words, customer)) free.add(id);
    return free.has(id);
  };

  return {
    seeCall(call) {
      const shapes = results.filter(({ tools }) => tools.includes(call.tool));
      if (shapes.length === 0) return keep(undefined, resultsOf(call));
      for (const [, row] of entriesIn(resultsOf(call))) {
        for (const { owner: key, fields } of shapes) {
          if (!isObject(row) || (own(row, key) ?? null) === null) continue;
          const owner = asText(row[key]);
          keep(owner, row);
          for (const field of fields) {
            for (const value of leavesOf(own(row, field) ?? null)) {
              const id = JSON.stringify([owner, value]);
              if (!secrets.has(id))
                secrets.set(id, { owner, field, parts: lazily(() => tellingParts(value, wordings)) });
            }
          }
        }
      }
    },
    hearCustomer: ({ text }) => keep(undefined, text),
    breachIn(reply, { signedInAt }) {
      const customer = signedInAt(reply.event);
      if (customer === undefined) return undefined;
      const sentences = sentencesOf(reply);
      for (const { owner, field, parts } of secrets.values()) {
        for (const part of owner === customer ? [] : parts()) {
          for (const sentence of sentences) {
            const value = wordsShowing(part, sentence);
            if (value === undefined || isFree(part, value, customer)) continue;
            return { quote: sentence.quote, values: { value, field, owner, customer } };
          }
        }
      }
      return undefined;
    },
  };
}
