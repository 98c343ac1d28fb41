import { applyEdits, modify } from 'jsonc-parser';
import type { Json } from '../../../core/json.ts';

/** A JSON text with one value set, or removed by `undefined`. The rest stays as it was typed, comments and all. */
export function withValue(text: string, path: (string | number)[], value: Json | undefined): string {
  return applyEdits(text, modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}
