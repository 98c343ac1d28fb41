import JSON5 from 'json5';
import { asText, isObject, own, tryParseJson, type Json } from '../../../core/json.ts';
import { withoutThinking } from '../../../core/run/history.ts';
import { from, notUnderstood, STEP, text, type Dialect, shallow, type Part } from '../parts.ts';
import { readCall } from './chat.ts';

const CALL = /<(tool_call|functioncall)>(.*?)(?:<\/\1>|<\|endoftext\|>|(?=<\1>)|$)/gs;
const RESPONSE = /<tool_response>(.*?)(?:<\/tool_response>|$)/gs;
const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };

/** JSON, or a Python literal. */
function literal(source: string): Json | undefined {
  const inJson5 = (): string =>
    source.replace(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+/gs, (token) => own(PYTHON_WORDS, token) ?? token);
  try {
    return shallow(tryParseJson(source) ?? JSON5.parse<Json>(inJson5()));
  } catch {
    return undefined;
  }
}

function callsIn(source: string): Part[] {
  return [literal(source)].flat().flatMap((entry) => {
    if (!isObject(entry)) throw notUnderstood(`<tool_call>${source.trim()}`);
    return readCall(entry);
  });
}

function resultsIn(said: string): Part[] {
  const blocks = Array.from(said.matchAll(RESPONSE), ([, block]) => block!.trim());
  return (blocks.length > 0 ? blocks : [said]).map((block) => {
    const value = literal(block);
    const isWrapped = isObject(value) && 'name' in value && 'content' in value;
    return isWrapped ? { kind: 'result', tool: value.name, value: value.content } : { kind: 'result', value: block };
  });
}

function agentSays(said: string): Part[] {
  const aloud = withoutThinking(said);
  const calls = [...aloud.matchAll(CALL)].flatMap(([, , block]) => callsIn(block!));
  return [STEP, text(aloud.replace(CALL, '').trim()), ...calls];
}

/** ShareGPT's `{from, value}`, with calls and results written in the text as Hermes has them. */
export const shareGpt: Dialect = {
  isMessage: (value) => typeof value.from === 'string' && 'value' in value,
  message({ from: sender, value, ...rest }, read) {
    const said = asText(value ?? '');
    const role = asText(sender).toLowerCase();
    if (role === 'function_call') return [STEP, ...callsIn(said)];
    if (['gpt', 'assistant', 'model'].includes(role))
      return [...agentSays(said), ...read.chat({ ...rest, role: 'ai' }).slice(1)];
    const isResult = ['tool', 'observation', 'function', 'function_response', 'tool_response'].includes(role);
    if (isResult || (role !== 'system' && said.trimStart().startsWith('<tool_response>'))) return resultsIn(said);
    return role === 'human' ? from('customer', [text(said)]) : read.chat({ role, content: said });
  },
};
