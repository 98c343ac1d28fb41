import JSON5 from 'json5';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { scenarioFields } from '../../../core/scenario/schema.ts';
import { spellingsOf } from '../../../core/shape.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { patched, valueOf } from './patch.ts';

const STRING_OR_ELLIPSIS = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*)|(?:…|\.\.\.)\s*,?/g;

function tryJson5(text: string): Json | undefined {
  try {
    return JSON5.parse<Json>(text);
  } catch {
    return undefined;
  }
}

/** An object or some of its members, as a book would print them in JavaScript. */
export function readJavaScript(text: string): { value: JsonObject; isFragment: boolean } | undefined {
  const bare = text
    .trim()
    .replace(/^```\w*|```$/g, '')
    .replace(/^\s*(export\s+)?(default\s+|(const|let|var)\s+\w+\s*(:[^=]+)?=)/, '')
    .replace(/(\s+(as|satisfies)\s+\w+)?[\s;,]*$/, '')
    .replace(STRING_OR_ELLIPSIS, (_, kept?: string) => kept ?? '');
  const whole = tryJson5(bare);
  const value = whole ?? tryJson5(`{${bare}\n}`);
  return isObject(value) && Object.keys(value).length > 0 ? { value, isFragment: whole === undefined } : undefined;
}

const keyOf = (spelling: string): string | undefined =>
  Object.keys(scenarioFields).find((key) => spellingsOf(key).includes(spelling));

/**
 * The editor's text after a paste over `start` to `end`, or `undefined` to let it go in as it is. A scenario's own keys
 * are merged into it wherever the cursor is, with its comments kept, and anything else in JavaScript's style goes in as JSON.
 */
export function afterPaste(text: string, start: number, end: number, pasted: string): string | undefined {
  const read = readJavaScript(pasted);
  const asItIs = text.slice(0, start) + pasted + text.slice(end);
  if (!read || valueOf(asItIs) !== undefined) return undefined;
  const keys = Object.keys(read.value).map(keyOf);
  const current = tryJson5(text);
  if (!keys.includes(undefined) && (isObject(current) || text.slice(0, start).trim() === '')) {
    if (!isObject(current) || keys.includes('id')) return prettyJson(read.value);
    const patch = Object.fromEntries(Object.values(read.value).map((value, index) => [keys[index], value]));
    return patched(valueOf(text) === undefined ? prettyJson(current) : text, patch);
  }
  const json = prettyJson(read.value, ' ');
  const comma = /,\s*$/.test(pasted) ? ',' : '';
  return text.slice(0, start) + (read.isFragment ? json.slice(1, -1).trim() : json) + comma + text.slice(end);
}
