import { asText, type Json } from '../core/json.ts';

const LONGEST = 160;

/** One line with no control characters, so that a stranger's text cannot steer a terminal. */
export function oneLine(text: string, longest = Infinity): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return line.length > longest ? `${line.slice(0, longest)}…` : line;
}

/** Control characters written out as JSON does it, so that JSON keeps its meaning. Tabs and line ends stay. */
export function escapeControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|\r(?!\n)/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A name in a sentence. The page sets what stands between backticks as code. */
export function code(name: Json | undefined): string {
  return `\`${oneLine(asText(name ?? ''), LONGEST).replaceAll('`', "'") || ' '}\``;
}

export function json(value: Json): string {
  return oneLine(JSON.stringify(value).replaceAll('`', '\\u0060'), LONGEST);
}

export function fieldText(field: readonly (string | number)[]): string {
  return field
    .map((key, index) =>
      typeof key === 'string' && /^[\w$]+$/.test(key) ? `${index ? '.' : ''}${key}` : `[${JSON.stringify(key)}]`,
    )
    .join('');
}
