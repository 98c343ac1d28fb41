import { asText, isObject, type JsonObject } from '../../../core/json.ts';
import { call, each, objectAt, STEP, typeOf, type Answer, type Dialect, type Part } from '../parts.ts';

const OUTPUT_TYPES = /^((error-)?(text|json)|content|execution-denied)$/;

/** A message wraps a result in `{type, value}`. A step does not, and repeats the `input`. */
function answerIn(block: JsonObject): Answer {
  const { output = block.result } = block;
  if (!isObject(output) || 'input' in block || !OUTPUT_TYPES.test(typeOf(output)) || 'text' in output)
    return { value: output, failed: block.isError === true };
  return { value: output.value ?? output.reason, failed: /^e/.test(typeOf(output)) };
}

/** A UI part, which holds a call and whatever has come of it. */
function invocation(part: JsonObject, tool = part.toolName): Part[] {
  const { state, output = part.result, errorText } = part;
  const failed = state === 'output-error' || state === 'output-denied';
  const answer = failed ? { value: errorText ?? state, failed } : output === undefined ? undefined : { value: output };
  return [{ ...call(tool, part.input ?? part.args ?? part.rawInput, part.toolCallId), answer }];
}

function readBlock(block: JsonObject): Part[] | undefined {
  const type = typeOf(block);
  const { toolCallId: id, toolName: tool } = block;
  if (type === 'step-start') return [STEP];
  if (type === 'dynamic-tool') return invocation(block);
  if (type === 'tool-invocation' && 'toolInvocation' in block) return invocation(objectAt(block.toolInvocation));
  if (type.startsWith('tool-') && 'state' in block) return invocation(block, type.slice('tool-'.length));
  if (type === 'tool-call') return [call(tool, block.input ?? block.args, id)];
  if (type === 'tool-result') return [{ kind: 'result', id, tool, ...answerIn(block) }];
  if (type === 'tool-error') return [{ kind: 'result', id, tool, value: asText(block.error), failed: true }];
  return /^tool-approval-(request|response)$/.test(type) ? [] : undefined;
}

/** The AI SDK's model messages and UI messages. */
export const aiSdk: Dialect = {
  // Its older UI messages list their calls beside the text, and may repeat them in `parts`.
  isMessage: (value) => 'toolInvocations' in value,
  message({ toolInvocations, ...message }, read) {
    if (message.parts) return read.chat(message);
    const calls = each({ toolInvocations: toolInvocations! }, 'toolInvocations', (each) => [STEP, ...invocation(each)]);
    return [...calls, ...read.chat(message)];
  },
  block: readBlock,
};
