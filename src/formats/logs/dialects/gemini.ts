import { isObject, type JsonObject } from '../../../core/json.ts';
import { call, either, objectAt, text, type Dialect, type Part, type ResultPart } from '../parts.ts';

/** The keys of a part that are neither said nor called. */
const SILENT = /^(text|thought(_?signature)?|(inline|file)_?data|(video|part)_?metadata|media_?resolution)$/i;
/** A response must be an object, so SDKs put any other value under one of these. */
const WRAPPERS = ['result', 'output', 'return_value', 'content'];

export function functionResponse({ id, name, response }: JsonObject): ResultPart {
  const [[key, inner] = [], ...others] = Object.entries(objectAt(response));
  const isWrapped = others.length === 0 && WRAPPERS.includes(key ?? '');
  return { kind: 'result', id, tool: name, value: isWrapped ? inner : response };
}

function readPart(part: JsonObject): Part[] | undefined {
  const [called, answered] = [either(part, 'functionCall'), either(part, 'functionResponse')];
  const [code, outcome] = [either(part, 'executableCode'), either(part, 'codeExecutionResult')];
  const said = typeof part.text === 'string' && part.thought !== true ? [text(part.text)] : [];
  if (isObject(called)) return [...said, call(called.name, called.args, called.id)];
  if (isObject(answered)) return [functionResponse(answered)];
  if (isObject(code)) return [call('code_execution', code, undefined)];
  if (isObject(outcome)) return [{ kind: 'result', value: outcome }];
  return Object.entries(part).every(([key, value]) => value === null || SILENT.test(key)) ? said : undefined;
}

/** Gemini's parts, in camelCase or snake_case. A message with no role is the customer's. */
export const gemini: Dialect = {
  isMessage: (value) => Array.isArray(value.parts) && Object.keys(value).length === 1,
  message: (message, read) => read.chat({ ...message, role: 'user' }),
  block: (block) => ('type' in block ? undefined : readPart(block)),
};
