import { applyEdits, modify, parse } from 'jsonc-parser';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { spellingsOf } from '../../../core/shape.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';

const PLACEHOLDER = '\u0000';

/** Replaces some of a scenario's keys in its text, and leaves the others as they were typed, comments and all. */
export function patched(text: string, patch: Partial<Scenario>): string {
  return Object.entries(patch).reduce((edited, [key, value]) => {
    const spelling = spellingsOf(key).find((each) => each in parse(edited)) ?? key;
    const marked = applyEdits(
      edited,
      modify(edited, [spelling], PLACEHOLDER, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
    return marked.replace(JSON.stringify(PLACEHOLDER), () => prettyJson(value, '  ', key.length + 6));
  }, text);
}
