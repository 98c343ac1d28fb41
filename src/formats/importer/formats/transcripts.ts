import { groupBy } from '../../../core/group.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { requestIn, responseIn } from '../../logs/exchange.ts';
import { isLogMessage, readMessages } from '../../logs/messages.ts';
import type { Part } from '../../logs/parts.ts';
import type { Format, ObjectRecord } from '../format.ts';
import { asList, readLog } from './read-log.ts';

/** A conversation a record. One with `previous_response_id` goes on from the record that has that response. */
export const transcripts: Format = {
  detect: (value) => (requestIn(value) ?? responseIn(value)) !== undefined,
  read(records) {
    const chains: { record: ObjectRecord; pieces: (() => Part[])[] }[] = [];
    const byResponse = new Map<unknown, (typeof chains)[number]>();
    for (const record of records) {
      const [request, response] = [requestIn(record.value), responseIn(record.value)];
      const previous = request?.body.previous_response_id ?? response?.body.previous_response_id;
      const earlier = previous ? byResponse.get(previous) : undefined;
      const read = (): Part[] => {
        if (previous && !earlier) throw new RehearsalError({ code: 'history_missing', name: 'previous_response_id' });
        return [...(request?.read() ?? []), ...(response?.read() ?? [])];
      };
      const chain = earlier ?? chains[chains.push({ record, pieces: [] }) - 1]!;
      chain.pieces.push(read);
      // A second branch from one response is refused, and not joined to the first.
      byResponse.delete(previous);
      if (response?.body.id) byResponse.set(response.body.id, chain);
    }
    return chains.map(({ record, pieces }) => readLog(record, () => pieces.flatMap((read) => read())));
  },
};

/** Messages that are records themselves. Those of one array, or of none, are one conversation. */
export const bareMessages: Format = {
  detect: isLogMessage,
  joins: true,
  read: (records) =>
    [...groupBy(records, ({ array }) => String(array)).values()]
      .map((group) => asList(group, 'messages'))
      .map((record) => readLog(record, () => readMessages(record.value, 'messages'))),
};
