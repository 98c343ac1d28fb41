import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { isErrorResult } from '../../core/world/execute-call.ts';
import type { Answer } from './parts.ts';

const BLOCK_TYPES = /^((in|out)put_)?(text|image|file|audio)|^(document|resource|media)/;

const isBlock = (value: Json): value is JsonObject =>
  isObject(value) &&
  (typeof value.type === 'string'
    ? BLOCK_TYPES.test(value.type) && (!value.type.endsWith('text') || typeof value.text === 'string')
    : Object.keys(value).length === 1 && ('text' in value || 'json' in value));

/** What the tool gave, without the content blocks or MCP's envelope that it travelled in. */
function unwrapped({ value, failed }: Answer): { text: string; failed?: boolean } {
  if (isObject(value) && Array.isArray(value.content) && value.content.length > 0 && value.content.every(isBlock))
    return unwrapped({ value: value.content, failed: failed || !!(value.isError ?? value.is_error) });
  const blocks = Array.isArray(value) ? value : isObject(value) && value.type === 'text' ? [value] : [];
  if (blocks.length === 0 || !blocks.every(isBlock)) return { text: asText(value ?? ''), failed };
  return { text: blocks.map(({ text, json }) => asText(text ?? json ?? '')).join(''), failed };
}

/** A result as it is stored. One that only a flag marks as failed gets to say so itself. */
export function recordedText(answer: Answer): string {
  const { text, failed } = unwrapped(answer);
  return failed && !isErrorResult(text) ? `Error: ${text}` : text;
}
