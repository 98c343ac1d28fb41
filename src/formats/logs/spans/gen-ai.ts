import { asText, type JsonObject } from '../../../core/json.ts';
import { readMessage, readMessages } from '../messages.ts';
import type { Part } from '../parts.ts';
import { jsonAt, listAt, type Convention } from './span.ts';

/** The form before `gen_ai.input.messages`, which OpenLLMetry writes. */
const flattened = (attributes: JsonObject, prefix: string, role: string): Part[] =>
  listAt(attributes, prefix).flatMap((message) =>
    readMessage({ role, ...message, tool_calls: listAt(message, 'tool_calls') }),
  );

/** OpenTelemetry's GenAI conventions. */
export const genAiSpans: Convention = (attributes) => {
  const operation = asText(attributes['gen_ai.operation.name']);
  if (operation === 'execute_tool') {
    const value = attributes['gen_ai.tool.call.result'] ?? attributes['gcp.vertex.agent.tool_response'];
    return {
      kind: 'tool',
      tool: asText(attributes['gen_ai.tool.name']),
      args: attributes['gen_ai.tool.call.arguments'],
      answer: value === undefined ? undefined : { value },
    };
  }
  const messages = (name: string): Part[] => readMessages(jsonAt(attributes, name), name);
  const input = [...messages('gen_ai.input.messages'), ...flattened(attributes, 'gen_ai.prompt', 'user')];
  const output = [...messages('gen_ai.output.messages'), ...flattened(attributes, 'gen_ai.completion', 'assistant')];
  if (input.length + output.length === 0) return undefined;
  return { kind: operation.startsWith('invoke_') ? 'agent' : 'model', input, output };
};
