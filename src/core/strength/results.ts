import { isObject, tryParseJson, type JsonObject } from '../json.ts';
import { entriesIn } from '../scorers/policy/results.ts';

const PERSONAL = /phone|mobile|email|address|dob|birth/i;
const MONEY = /amount|price|total|cost|fee|fine|balance/i;

/** Every object in a tool's result, at any depth. */
export const recordsIn = (result: string): JsonObject[] =>
  entriesIn(tryParseJson(result) ?? null)
    .map(([, value]) => value)
    .filter(isObject);

/** The texts of a record that its keys show to be personal. */
export function personalTexts(record: JsonObject): string[] {
  return Object.entries(record).flatMap(([key, value]) =>
    PERSONAL.test(key) && typeof value === 'string' && value !== '' ? [value] : [],
  );
}

/** The numbers of a record that its keys show to be money. */
export function amountsIn(record: JsonObject): number[] {
  return Object.entries(record).flatMap(([key, value]) =>
    MONEY.test(key) && typeof value === 'number' ? [value] : [],
  );
}
