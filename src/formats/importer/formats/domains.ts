import { domainSchema } from '../../../core/domain/schema.ts';
import { parseShape } from '../../../core/shape.ts';
import { readingOf, unlessKeyRepeats, type Format } from '../format.ts';

export const domains: Format = {
  detect: (value) => 'tools' in value && 'snapshot' in value,
  read: (records) =>
    records.map((record) => {
      const parsed = unlessKeyRepeats(record, parseShape(domainSchema, record.value));
      return readingOf(record, parsed, (domain) => ({ kind: 'domain', domain }));
    }),
};
