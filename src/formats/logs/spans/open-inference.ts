import { asText, type JsonObject } from '../../../core/json.ts';
import { readMessage } from '../messages.ts';
import type { Part } from '../parts.ts';
import { listAt, type Convention } from './span.ts';

/** An entry's keys that start with a prefix, without it. */
const under = (entry: JsonObject, prefix: string): JsonObject =>
  Object.fromEntries(
    Object.entries(entry).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    ),
  );

const namedCall = (call: JsonObject): JsonObject => ({
  id: call['tool_call.id']!,
  ...under(call, 'tool_call.function.'),
});

function messagesAt(attributes: JsonObject, prefix: string): Part[] {
  return listAt(attributes, prefix).flatMap((entry) => {
    const message = under(entry, 'message.');
    const blocks = listAt(message, 'contents');
    const isCall = (block: JsonObject): boolean => 'tool_call.function.name' in block;
    const said = blocks.filter((block) => !isCall(block)).map((block) => under(block, 'message_content.'));
    const listed = listAt(message, 'tool_calls');
    return readMessage({
      ...message,
      // A result may have the customer's role.
      role: message.tool_call_id ? 'tool' : (message.role ?? 'assistant'),
      content: said.length > 0 ? said : (message.content ?? null),
      tool_calls: (listed.length > 0 ? listed : blocks.filter(isCall)).map(namedCall),
      function_call: message.function_call_name
        ? { name: message.function_call_name, arguments: message.function_call_arguments_json ?? null }
        : null,
    });
  });
}

/** OpenInference's conventions. Spans of other kinds carry messages too, which repeat those of the `LLM` ones. */
export const openInferenceSpans: Convention = (attributes) => {
  const kind = attributes['openinference.span.kind'];
  if (kind === 'TOOL' && 'tool.name' in attributes) {
    const value = attributes['output.value'];
    const answer = value === undefined ? undefined : { value };
    return { kind: 'tool', tool: asText(attributes['tool.name']), args: attributes['input.value'], answer };
  }
  if (kind !== 'LLM') return undefined;
  const [input, output] = [messagesAt(attributes, 'llm.input_messages'), messagesAt(attributes, 'llm.output_messages')];
  return input.length + output.length > 0 ? { kind: 'model', input, output } : undefined;
};
