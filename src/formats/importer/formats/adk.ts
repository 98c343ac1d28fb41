import { asText, isObject, type JsonObject } from '../../../core/json.ts';
import { within } from '../../../core/problem.ts';
import { readCall } from '../../logs/dialects/chat.ts';
import { functionResponse } from '../../logs/dialects/gemini.ts';
import { readMessage } from '../../logs/messages.ts';
import { each, either, objectAt, STEP, type Part } from '../../logs/parts.ts';
import type { Format } from '../format.ts';
import { asLists, readLog } from './read-log.ts';

const isEvent = (value: unknown): boolean =>
  isObject(value) && 'author' in value && ('content' in value || either(value, 'invocationId') !== undefined);

/** A value's list under a name in either spelling, as `each` takes it. */
const listAt = (value: JsonObject, name: string): [JsonObject, string] => [
  { [name]: either(value, name) ?? null },
  name,
];

function contentOf(holder: JsonObject, name: string, role: string): Part[] {
  const content = either(holder, name);
  return isObject(content) ? within([name], () => readMessage({ ...content, role: content.role ?? role })) : [];
}

/** A partial event is a piece of the one that follows. */
const readEvent = (event: JsonObject): Part[] =>
  event.partial ? [] : contentOf(event, 'content', event.author === 'user' ? 'user' : 'model');

function readTurn(turn: JsonObject): Part[] {
  const between = objectAt(either(turn, 'intermediateData'));
  const responses = each(...listAt(between, 'toolResponses'), (response) => [functionResponse(response)]);
  // The list does not tell which calls were made together, so each is a step.
  const uses = each(...listAt(between, 'toolUses'), (use) => [STEP, ...readCall(use)]);
  const calls = uses.map((part) => {
    if (part.kind !== 'call') return part;
    const byId = responses.findIndex(({ id }) => id != null && id === part.id);
    const at = byId >= 0 ? byId : responses.findIndex(({ tool }) => tool === part.tool);
    return { ...part, answer: at < 0 ? undefined : responses.splice(at, 1)[0] };
  });
  return [
    ...contentOf(turn, 'userContent', 'user'),
    ...calls,
    ...each(...listAt(between, 'invocationEvents'), readEvent),
    ...contentOf(turn, 'finalResponse', 'model'),
  ];
}

export const adkSessions: Format = {
  detect: ({ events }) => Array.isArray(events) && events.some(isEvent),
  read: (records) => records.map((record) => readLog(record, () => each(record.value, 'events', readEvent))),
};

/** A session's events with no session round them, as ADK's server answers. */
export const adkEvents: Format = {
  detect: isEvent,
  joins: true,
  read: (records) =>
    asLists(records, 'events').map((record) =>
      readLog(record, () =>
        each(record.value, 'events', (event) => (isEvent(event) ? readEvent(event) : readMessage(event))),
      ),
    ),
};

export const adkEvalSets: Format = {
  detect: (value) => Array.isArray(either(value, 'evalCases')),
  read: (records) =>
    records.flatMap((record) =>
      (either(record.value, 'evalCases') as JsonObject[]).map((given, index) => {
        const evalCase = objectAt(given);
        const read = (): Part[] => within(['eval_cases', index], () => each(evalCase, 'conversation', readTurn));
        return readLog(record, read, asText(either(evalCase, 'evalId') ?? index + 1));
      }),
    ),
};
