import { conversationsOf } from '../../logs/spans/conversations.ts';
import { holdsSpans, spansIn } from '../../logs/spans/span.ts';
import { readingOf, type Format } from '../format.ts';
import { attempt } from './read-log.ts';

/** OpenTelemetry spans. All of a file's are read together, since one conversation may lie in many batches. */
export const spans: Format = {
  detect: holdsSpans,
  joins: true,
  needsWholeFile: true,
  read(records) {
    const record = records[0]!;
    const stray = records.find(
      ({ value }) => !holdsSpans(value) && !('resourceLogs' in value || 'resourceMetrics' in value),
    );
    if (stray) return [{ record: stray, problems: [{ code: 'unknown_record' }, { code: 'log_not_whole' }] }];
    const { value, problems } = attempt(() => conversationsOf(records.flatMap((each) => spansIn(each.value))));
    if (problems) return [{ record, problems }];
    return value.map((parsed) => readingOf(record, parsed, (events) => ({ kind: 'log', events })));
  },
};
