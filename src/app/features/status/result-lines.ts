import { asText, isObject, tryParseJson, type Json } from '../../../core/json.ts';

/** A piece of a tool's result, with its name if it has one. */
export interface ResultLine {
  name?: string;
  value: string;
}

/** A short name, a colon and a value. A time or an address has no space after its colon. */
const NAMED = /^([^:：]{1,40})(?:: |：)\s*(\S.*)$/;

function linesOfText(text: string): ResultLine[] {
  return text.split('\n').flatMap((line) => {
    const [, name, value = line.trim()] = NAMED.exec(line.trim()) ?? [];
    return value === '' ? [] : [{ name, value }];
  });
}

function linesOf(value: Json): ResultLine[] {
  if (isObject(value)) return Object.entries(value).map(([name, field]) => ({ name, value: asText(field) }));
  if (!Array.isArray(value)) return linesOfText(asText(value));
  // A list of pairs, such as a query's rows of a name and a state, reads as a record.
  return value.map((item) => {
    const [first, ...rest] = (isObject(item) ? Object.values(item) : [item]).map(asText);
    return rest.length > 0 ? { name: first, value: rest.join(' · ') } : { value: first ?? '' };
  });
}

/** A tool's result line by line, whether it is JSON or plain text. */
export function resultLines(result: string): ResultLine[] {
  const value = tryParseJson(result);
  return linesOf(typeof value === 'object' && value !== null ? value : result);
}
