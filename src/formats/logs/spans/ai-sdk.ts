import { asText } from '../../../core/json.ts';
import { readCall } from '../dialects/chat.ts';
import { readMessages } from '../messages.ts';
import { each, STEP, text } from '../parts.ts';
import { jsonAt, type Convention } from './span.ts';

const [PROMPT, CALLS] = ['ai.prompt.messages', 'ai.response.toolCalls'];

/** The AI SDK's telemetry. */
export const aiSdkSpans: Convention = (attributes) => {
  if ('ai.toolCall.name' in attributes) {
    const key = ['ai.toolCall.result', 'ai.toolCall.output'].find((name) => name in attributes);
    return {
      kind: 'tool',
      tool: asText(attributes['ai.toolCall.name']),
      args: attributes['ai.toolCall.args'] ?? attributes['ai.toolCall.input'],
      answer: key ? { value: jsonAt(attributes, key)[key] } : undefined,
    };
  }
  if (!(PROMPT in attributes)) return undefined;
  const said = attributes['ai.response.text'] ?? attributes['ai.response.object'];
  const answer = [...(said ? [text(said)] : []), ...each(jsonAt(attributes, CALLS), CALLS, readCall)];
  const output = answer.length > 0 ? [STEP, ...answer] : [];
  return { kind: 'model', input: readMessages(jsonAt(attributes, PROMPT), PROMPT), output };
};
