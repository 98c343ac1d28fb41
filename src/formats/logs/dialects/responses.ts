import { asText, own, type JsonObject } from '../../../core/json.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { call, either, typeOf, type Dialect, type Part } from '../parts.ts';

/** The provider's own tools, each with the key of its arguments. */
const HOSTED: Record<string, string> = {
  web_search_call: 'action',
  file_search_call: 'queries',
  code_interpreter_call: 'code',
  image_generation_call: 'revised_prompt',
};
const CALLS = ['function_call', 'custom_tool_call', 'mcp_call', 'hosted_tool_call'];
const RESULTS = ['function_call_output', 'function_call_result', 'custom_tool_call_output'];
const SILENT = ['reasoning', 'mcp_list_tools', 'compaction'];

function readItem(item: JsonObject): Part[] | undefined {
  const type = typeOf(item);
  const id = either(item, 'callId');
  const { name, output, error } = item;
  if (CALLS.includes(type)) {
    const answer = (error ?? output) == null ? undefined : { value: error ?? output, failed: error != null };
    return [{ ...call(name, item.arguments ?? item.input, id), answer }];
  }
  if (RESULTS.includes(type)) return [{ kind: 'result', id, tool: name, value: output }];
  const key = own(HOSTED, type);
  if (key) return [{ ...call(type.replace(/_call$/, ''), { [key]: item[key] ?? null }, id), answer: {} }];
  return SILENT.includes(type) ? [] : undefined;
}

/** The items of OpenAI's Responses API and Agents SDK. Their messages are chat messages. */
export const responses: Dialect = {
  isMessage: (value) =>
    [...CALLS, ...RESULTS, ...SILENT, 'item_reference'].includes(typeOf(value)) || Object.hasOwn(HOSTED, typeOf(value)),
  message(item) {
    // A reference stands for what the provider has stored. Only reasoning can be done without.
    const parts = readItem(item) ?? (asText(item.id).startsWith('rs_') ? [] : undefined);
    if (!parts) throw new RehearsalError({ code: 'history_missing', name: 'item_reference' });
    return parts;
  },
  block: readItem,
};
