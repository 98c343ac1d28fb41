import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import { within } from '../../core/problem.ts';
import { isLogMessage, readMessage, readMessages } from './messages.ts';
import { objectAt, type Part } from './parts.ts';

// A record that holds a conversation: a request's body, a framework's state, a response, or a request with its response.

const LISTS = ['messages', 'contents', 'input', 'conversations', 'conversation', 'history', 'chat_history'];
const REQUESTS = [
  [],
  ['request'],
  ['request', 'body'],
  ['body'],
  ['responses_create_params'],
  ['values'],
  ['channel_values'],
];
const RESPONSES = [['response', 'body'], ['response'], []];

export interface Side {
  /** The body, and where it lies in the record. */
  body: JsonObject;
  read(): Part[];
}

const at = (record: JsonObject, path: string[]): JsonObject =>
  path.reduce((above, key) => objectAt(above[key]), record);
const first = (list: Json | undefined): Json | undefined => (Array.isArray(list) ? list[0] : undefined);

export function requestIn(record: JsonObject): Side | undefined {
  for (const path of REQUESTS) {
    const body = at(record, path);
    const holds = (key: string): boolean =>
      isLogMessage(first(body[key])) || (key === 'input' && typeof body.input === 'string' && 'model' in body);
    const key = path.length === 0 && 'messages' in body ? 'messages' : LISTS.find(holds);
    if (key) return { body, read: () => within(path, () => readMessages(body, key)) };
  }
  return undefined;
}

export function responseIn(record: JsonObject): Side | undefined {
  for (const path of RESPONSES) {
    const body = at(record, path);
    const isOwn = path.length > 0;
    const message =
      objectAt(first(body.choices)).message ??
      objectAt(first(body.candidates)).content ??
      objectAt(body.output).message ??
      (isOwn && 'role' in body ? body : undefined);
    if (isObject(message)) return { body, read: () => within(path, () => readMessage(message)) };
    const isOutput = (key: string): boolean =>
      key === 'output' ? body.object === 'response' || [body.output].flat().some(isLogMessage) : isOwn;
    const key = ['output', 'messages'].find((name) => Array.isArray(body[name]) && isOutput(name));
    if (key) return { body, read: () => within(path, () => readMessages(body, key)) };
  }
  return undefined;
}
