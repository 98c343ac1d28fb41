import { expect, test } from 'vitest';
import { comparedParts, disagreesWithRecord, tallyRecorded } from './recorded.ts';

const row = (values, recordedParts, fields = {}) => ({
  recordedReward: 1,
  values: { reward: 'C', ...values },
  recordedParts,
  ...fields,
});

test('a part that differs is a disagreement, though the reward agrees', () => {
  const differing = row({ actions_taken: 'I', includes: 'skipped' }, { actions_taken: true, includes: true });
  expect(comparedParts(differing).map(({ agrees }) => agrees)).toEqual([false, true]);
  expect(disagreesWithRecord(differing)).toBe(true);
  expect(tallyRecorded([differing])).toMatchObject({
    agree: 1,
    parts: [{ ours: 0, recorded: 1, disagree: 1 }, { disagree: 0 }],
  });
});

test('a doubted part, or one that we cannot tell, is none', () => {
  const values = { end_state: 'C', assertions: 'error', criteria: 'skipped' };
  const unsure = row(values, { end_state: false, assertions: true, criteria: false }, { doubtedParts: ['end_state'] });
  expect(comparedParts(unsure).map(({ ours }) => ours)).toEqual([true, undefined, undefined]);
  expect(disagreesWithRecord(unsure)).toBe(false);
});
