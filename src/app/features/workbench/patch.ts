import { parse } from 'jsonc-parser';
import { isObject, own, type Json, type JsonObject } from '../../../core/json.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { spellingsOf } from '../../../core/shape.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { attempt } from '../../base/storage/drafts.ts';
import { withValue } from '../../base/storage/with-value.ts';

const PLACEHOLDER = '\u0000';

/** What a text says, if it is JSON. It may have comments. */
export const valueOf = (text: string): Json | undefined => attempt(() => readSingle(text).value);

/** Replaces some of a scenario's keys in its text, and leaves the others as they were typed, comments and all. */
export function patched(text: string, patch: Partial<Scenario>): string {
  return Object.entries(patch).reduce((edited, [key, value]) => {
    const spelling = spellingsOf(key).find((each) => each in parse(edited)) ?? key;
    const marked = withValue(edited, [spelling], PLACEHOLDER);
    return marked.replace(JSON.stringify(PLACEHOLDER), () => prettyJson(value, '  ', key.length + 6));
  }, text);
}

const PLACES_OF_ROWS = { setup: ['setup'], expected: ['expectedDbDelta', 'changes'] };

/** A scenario's text with a row's values added by their paths. There is none where the text has no place for them. */
export function withRow(text: string, as: keyof typeof PLACES_OF_ROWS, paths: JsonObject): string | undefined {
  let within = valueOf(text);
  const place: string[] = [];
  for (const key of PLACES_OF_ROWS[as]) {
    if (!isObject(within)) return undefined;
    const object: JsonObject = within;
    const spelling = spellingsOf(key).find((each) => each in object) ?? key;
    place.push(spelling);
    within = spelling in object ? own(object, spelling) : {};
  }
  if (!isObject(within)) return undefined;
  return Object.entries(paths).reduce((edited, [path, value]) => withValue(edited, [...place, path], value), text);
}
