import { parse, type ParseError } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { spellingsOf } from '../../../core/shape.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { setAt, spelled } from '../../base/editor/text-edits.ts';
import { attempt } from '../../base/storage/drafts.ts';
import { withValue } from '../../base/storage/with-value.ts';

const PLACEHOLDER = '\u0000';

/** What a text says, if it is JSON. It may have comments. */
export const valueOf = (text: string): Json | undefined => attempt(() => readSingle(text).value);

/** The object that a text holds, if a form can edit it: one with no fault, no repeated key and nothing round it. */
export function editableValue(text: string): JsonObject | undefined {
  const value = valueOf(text);
  if (!isObject(value)) return undefined;
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? value : undefined;
}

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
  const root = editableValue(text);
  if (!root) return undefined;
  const { field, value = {}, blocked } = spelled(root, PLACES_OF_ROWS[as]);
  if (blocked || !isObject(value)) return undefined;
  return Object.entries(paths).reduce((edited, [path, cell]) => setAt(edited, [...field, path], cell), text);
}
