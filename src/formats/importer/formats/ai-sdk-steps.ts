import { isObject, tryParseJson, type Json, type JsonObject } from '../../../core/json.ts';
import { readCall } from '../../logs/dialects/chat.ts';
import { requestIn } from '../../logs/exchange.ts';
import { readMessage } from '../../logs/messages.ts';
import { each, notUnderstood, objectAt, shallow, type Part } from '../../logs/parts.ts';
import { threadsOf, type ModelCall } from '../../logs/threads.ts';
import type { Format } from '../format.ts';
import { asLists, attempt, readLog } from './read-log.ts';

const isStep = (value: Json | undefined): boolean =>
  isObject(value) && 'finishReason' in value && (Array.isArray(value.content) || Array.isArray(value.toolCalls));
const holdsSteps = ({ steps }: JsonObject): boolean => Array.isArray(steps) && isStep(steps[0]);

/** The request, in its provider's dialect. What it only refers to was an earlier step's answer. */
function inputOf({ request }: JsonObject): Part[] {
  const { body } = objectAt(request);
  const sent = objectAt(typeof body === 'string' ? shallow(tryParseJson(body)) : body);
  const input = Array.isArray(sent.input)
    ? sent.input.filter((item) => objectAt(item).type !== 'item_reference')
    : null;
  return requestIn({ ...sent, input: input ?? sent.input ?? null })?.read() ?? [];
}

function outputOf(step: JsonObject): Part[] {
  if (step.content) return readMessage({ role: 'assistant', content: step.content });
  const results = each(step, 'toolResults', (result) => [{ ...result, type: 'tool-result' }]);
  return [
    ...readMessage({ role: 'assistant', content: step.text ?? '' }),
    ...each(step, 'toolCalls', readCall),
    ...readMessage({ role: 'tool', parts: results }),
  ];
}

function modelCallsOf(step: JsonObject): ModelCall[] {
  if (holdsSteps(step)) return each(step, 'steps', modelCallsOf);
  if (!isStep(step)) throw notUnderstood(Object.keys(step).slice(0, 4).join(', '));
  const input = inputOf(step);
  // Without its request, a step can only go on from the one before it.
  return [{ input, output: outputOf(step), ...(input.length === 0 && { session: '' }) }];
}

/** The `steps` of the AI SDK's results. The customer's words are only in their requests. */
export const aiSdkSteps: Format = {
  detect: (value) => isStep(value) || (holdsSteps(value) && !('messages' in value)),
  joins: true,
  read: (records) =>
    asLists(records, 'steps').flatMap((record) => {
      const { value: threads, problems } = attempt(() => threadsOf(each(record.value, 'steps', modelCallsOf)));
      return problems ? [{ record, problems }] : threads.map(({ parts }) => readLog(record, () => parts));
    }),
};
