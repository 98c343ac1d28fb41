import { asText, isObject, own, type Json, type JsonObject } from '../../../core/json.ts';
import { RehearsalError, within } from '../../../core/problem.ts';
import { readMessages } from '../../logs/messages.ts';
import { objectAt, type Part } from '../../logs/parts.ts';
import type { Format, ObjectRecord, Reading } from '../format.ts';
import { readLog } from './read-log.ts';

const ATTACHMENT = 'attachment://';

function withAttachments(value: Json, attachments: JsonObject): Json {
  if (Array.isArray(value)) return value.map((entry) => withAttachments(entry, attachments));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withAttachments(entry, attachments)]));
  if (typeof value !== 'string' || !value.startsWith(ATTACHMENT)) return value;
  const attached = own(attachments, value.slice(ATTACHMENT.length));
  if (attached === undefined) throw new RehearsalError({ code: 'history_missing', name: value });
  return attached;
}

function readSample(record: ObjectRecord, sample: JsonObject, at: (string | number)[]): Reading {
  const read = (): Part[] =>
    readMessages({ messages: withAttachments(sample.messages ?? [], objectAt(sample.attachments)) }, 'messages');
  return readLog(record, () => within(at, read), `${asText(sample.id)} (${asText(sample.epoch ?? 1)})`);
}

const isSample = (value: JsonObject): boolean => ['epoch', 'messages', 'attachments'].every((key) => key in value);

/** Inspect's JSON log, or the samples of a `.eval` file. Each sample of each epoch is a conversation. */
export const inspectLogs: Format = {
  detect: (value) =>
    isSample(value) || (isObject(value.eval) && Array.isArray(value.samples) && value.samples.length > 0),
  read: (records) =>
    records.flatMap((record) =>
      isSample(record.value)
        ? [readSample(record, record.value, [])]
        : (record.value.samples as Json[]).map((sample, index) =>
            readSample(record, objectAt(sample), ['samples', index]),
          ),
    ),
};
