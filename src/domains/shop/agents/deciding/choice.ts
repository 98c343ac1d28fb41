import type { Reading } from '../reading/read.ts';
import { splitClauses } from '../reading/text.ts';
import { NEGATION } from '../reading/vocabulary.ts';
import type { Wish } from '../reading/wishes.ts';
import type { Orders } from './records.ts';

const PLACES: [RegExp, number][] = [
  [/\b(?:the|only) (?:first|1st|former)\b|第[一1][个单]|前[面一]那?[个单]|前者/i, 0],
  [/\b(?:the|only) (?:second|2nd)\b|第[二2][个单]/i, 1],
  [/\b(?:the|only) (?:third|3rd)\b|第[三3][个单]/i, 2],
  [/\bthe (?:last|latter)\b|最后[一那]?[个单]|后[面一]那?[个单]|后者/i, -1],
];

function pointersTo(id: string, ids: string[], orders: Orders): RegExp[] {
  const places = PLACES.filter(([, place]) => ids.at(place) === id).map(([pattern]) => pattern);
  const noun = /[a-z]{3,}$/i.exec(orders.get(id)?.product ?? '')?.[0];
  return noun ? [...places, new RegExp(`\\bthe (?:\\w+ )?${noun}`, 'i')] : places;
}

/** Among several open orders, "the second one" or "the kettle" is as good as an id. */
export function withChoices(reading: Reading, open: Wish[], orders: Orders): Reading {
  const ids = [...new Set(open.flatMap(({ order }) => order ?? []))];
  if (ids.length < 2 || reading.orders.length > 0) return reading;
  const chosen: string[] = [];
  const spared: string[] = [];
  for (const { text } of splitClauses(reading.text)) {
    for (const id of ids) {
      const match = pointersTo(id, ids, orders).flatMap((pattern) => pattern.exec(text) ?? [])[0];
      if (match === undefined) continue;
      const isSpared = NEGATION.test(text.slice(0, text.indexOf(match))) || /\b(?:keep|don't)\b|不|别|留/i.test(text);
      (isSpared ? spared : chosen).push(id);
    }
  }
  if (chosen.length + spared.length === 0) return reading;
  return {
    ...reading,
    orders: chosen,
    wanted: reading.wanted.flatMap((wish) => chosen.map((order) => ({ ...wish, order }))),
    unwanted: spared.map((order) => ({ order })),
  };
}
