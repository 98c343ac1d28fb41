import { asText, isObject, own, type JsonObject } from '../../../core/json.ts';
import { notOneOf } from '../../../core/nearest.ts';
import { RehearsalError } from '../../../core/problem.ts';
import {
  call,
  each,
  either,
  from,
  notUnderstood,
  text,
  typeOf,
  type Dialect,
  type Part,
  type Reader,
} from '../parts.ts';

const ROLES: Record<string, 'customer' | 'agent' | 'tool' | 'system'> = {
  user: 'customer',
  assistant: 'agent',
  tool: 'tool',
  function: 'tool',
  system: 'system',
  developer: 'system',
  model: 'agent',
  human: 'customer',
  ai: 'agent',
};

const CALL_LISTS = ['tool_calls', 'toolCalls', 'invalid_tool_calls'];
const READ_KEYS = [...CALL_LISTS, 'function_call'];
const MAY_HOLD_CALLS = /(tool|function|func)[_-]?(call|use|invocation|request)|^(calls?|actions?|tool)$/i;

/** One of `tool_calls`. Inspect has the name itself under `function`, and LangChain has no `function`. */
export function readCall(entry: JsonObject): Part[] {
  const { function: named, custom } = entry;
  const inner = isObject(named) ? named : isObject(custom) ? custom : entry;
  const tool = typeof named === 'string' ? named : (inner.name ?? inner.toolName);
  return [call(tool, inner.arguments ?? inner.args ?? inner.input ?? inner.parameters, entry.id ?? entry.toolCallId)];
}

function callsBeside(message: JsonObject): Part[] {
  for (const [key, value] of Object.entries(message)) {
    const holdsSomething = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
    if (holdsSomething && !READ_KEYS.includes(key) && MAY_HOLD_CALLS.test(key)) throw notUnderstood(key);
  }
  const calls = CALL_LISTS.flatMap((key) => each(message, key, readCall));
  // The form that `tool_calls` replaced.
  return calls.length === 0 && isObject(message.function_call) ? readCall(message.function_call) : calls;
}

/** A tool's message is one result, unless its blocks are results themselves. */
function resultsIn(message: JsonObject, key: string, read: Reader): Part[] {
  const content = message[key];
  const isResult = (block: unknown): boolean =>
    isObject(block) && /^(tool|function)[\w-]*?(result|response)/i.test(typeOf(block) || Object.keys(block)[0]!);
  if (key === 'parts' || (Array.isArray(content) && content.some(isResult))) return read.content(message, key);
  const { error, status, name, function: named } = message;
  const value = isObject(error) ? error.message : content;
  const failed = isObject(error) || status === 'error';
  return [{ kind: 'result', id: either(message, 'toolCallId'), tool: name ?? named, value, failed }];
}

export function readChat(message: JsonObject, read: Reader): Part[] {
  const named = asText(message.role);
  const role = own(ROLES, named.toLowerCase());
  if (!role) throw new RehearsalError(notOneOf(named, Object.keys(ROLES), ['role']));
  if (role === 'system') return [];
  const key = message.parts == null ? 'content' : 'parts';
  if (role === 'tool') return resultsIn(message, key, read);
  const inContent = read.content(message, key);
  const beside = callsBeside(message);
  // A call that is both beside the content and in it counts once.
  const isRepeat = (part: Part): boolean =>
    part.kind === 'call' && beside.some((other) => 'args' in other && other.id === part.id && other.tool === part.tool);
  const refusal = typeof message.refusal === 'string' ? [text(message.refusal)] : [];
  return from(role, [...inContent.filter((part) => !isRepeat(part)), ...refusal, ...beside]);
}

/** OpenAI's chat messages, whose frame of a `role` and its content most other dialects share. */
export const chat: Dialect = {
  isMessage: (value) => 'role' in value && !('toolInvocations' in value),
  message: readChat,
  block(block) {
    if (/^((in|out)put_)?text$/.test(typeOf(block))) return [text(block.text ?? block.content)];
    return block.type === 'refusal' ? [text(block.refusal)] : undefined;
  },
};
