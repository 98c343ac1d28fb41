import { asText, isObject, own, type JsonObject } from '../../../core/json.ts';
import { objectAt, type Dialect } from '../parts.ts';

const ROLES: Record<string, string> = {
  human: 'user',
  ai: 'assistant',
  tool: 'tool',
  function: 'function',
  system: 'system',
};

/** A message's role and fields, from any of its three wrappings: flat, `{type, data}` and `{lc, id, kwargs}`. */
function unwrap(value: JsonObject): JsonObject | undefined {
  const fields = isObject(value.kwargs) ? value.kwargs : isObject(value.data) ? value.data : value;
  const type = 'lc' in value && Array.isArray(value.id) ? value.id.at(-1) : value.type;
  const name = asText(type)
    .replace(/Message(Chunk)?$/, '')
    .toLowerCase();
  const role = name === 'chat' || name === 'generic' ? fields.role : own(ROLES, name);
  return role && ('content' in fields || 'tool_calls' in fields) ? { ...fields, role } : undefined;
}

/** LangChain's and LangGraph's messages. */
export const langChain: Dialect = {
  isMessage: (value) => unwrap(value) !== undefined,
  message(value, read) {
    const { additional_kwargs: raw, tool_call_chunks, ...message } = unwrap(value)!;
    const isParsed = [message.tool_calls, message.invalid_tool_calls].flat().some(Boolean);
    // The provider's own form repeats the calls. In old logs it is the only one.
    const { tool_calls = null, function_call = null } = objectAt(raw);
    return read.chat(isParsed ? message : { ...message, tool_calls, function_call });
  },
};
