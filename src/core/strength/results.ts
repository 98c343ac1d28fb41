import { isObject, tryParseJson, type Json, type JsonObject } from '../json.ts';

const PERSONAL = /phone|mobile|email|address|dob|birth/i;
const MONEY = /amount|price|total|cost|fee|fine|balance/i;

function objectsIn(value: Json | undefined): JsonObject[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isObject(value) ? [value] : []), ...Object.values(value).flatMap(objectsIn)];
}

/** Every object in a tool's result, at any depth. */
export const recordsIn = (result: string): JsonObject[] => objectsIn(tryParseJson(result));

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
