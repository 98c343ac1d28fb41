import { call, type Dialect } from '../parts.ts';

/** The parts of OpenTelemetry's GenAI messages. LangChain's standard `tool_call` block has the same form. */
export const genAi: Dialect = {
  block(block) {
    const { type, id, name } = block;
    if (type === 'tool_call' || type === 'invalid_tool_call') return [call(name, block.arguments ?? block.args, id)];
    if (type === 'tool_call_response')
      return [{ kind: 'result', id, tool: name, value: block.response ?? block.result }];
    return undefined;
  },
};
