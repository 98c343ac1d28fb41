import type { JsonObject } from '../../../core/json.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { requestIn, responseIn } from '../../logs/exchange.ts';
import { isLogMessage, readMessages } from '../../logs/messages.ts';
import type { Part } from '../../logs/parts.ts';
import type { Format, ObjectRecord } from '../format.ts';
import { asLists, readLog } from './read-log.ts';

interface Chain {
  records: ObjectRecord[];
  /** It goes on from a response that the file does not hold. */
  lacksStart: boolean;
}

function ties(value: JsonObject): { offers?: unknown; takes?: unknown } {
  const [request, response] = [requestIn(value)?.body, responseIn(value)?.body];
  return { offers: response?.id, takes: request?.previous_response_id ?? response?.previous_response_id };
}

function partsOf({ records, lacksStart }: Chain): Part[] {
  if (lacksStart) throw new RehearsalError({ code: 'history_missing', name: 'previous_response_id' });
  return records.flatMap(({ value }) => [...(requestIn(value)?.read() ?? []), ...(responseIn(value)?.read() ?? [])]);
}

/** A conversation a record. One with `previous_response_id` goes on from the record that has that response. */
export const transcripts: Format = {
  detect: (value) => (requestIn(value) ?? responseIn(value)) !== undefined,
  ties,
  *read(records, _, file) {
    const chains: Chain[] = [];
    const byResponse = new Map<unknown, Chain>();
    for (const record of records) {
      const { offers: id, takes: previous } = ties(record.value);
      const chain = byResponse.get(previous) ?? chains[chains.push({ records: [], lacksStart: !!previous }) - 1]!;
      chain.records.push(record);
      // A second branch from one response is refused, and not joined to the first.
      byResponse.delete(previous);
      if (id) byResponse.set(id, chain);
    }
    const goingOn = new Set([...byResponse].flatMap(([id, chain]) => (file.isTakenLater(id) ? [chain] : [])));
    for (const chain of chains) {
      if (goingOn.has(chain)) chain.records.forEach(file.holdBack);
      else yield readLog(chain.records[0]!, () => partsOf(chain));
    }
  },
};

/** Messages that are records themselves. Those of one array, or of none, are one conversation. */
export const bareMessages: Format = {
  detect: isLogMessage,
  joins: true,
  read: (records) =>
    asLists(records, 'messages').map((record) => readLog(record, () => readMessages(record.value, 'messages'))),
};
