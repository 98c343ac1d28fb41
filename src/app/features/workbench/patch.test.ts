import { expect, test } from 'vitest';
import { readSingle } from '../../../formats/json-records.ts';
import { withRow } from './patch.ts';

const ROW = { 'orders.o_1.status': 'paid' };

test('a row joins a text that has comments and an unknown key, and the rest stays', () => {
  const text = '{\n  // why\n  "id": "a",\n  "outptus": [],\n  "setup": {\n    "users.u.name": "Mei" // kept\n  }\n}';
  const edited = withRow(text, 'setup', ROW);
  expect(readSingle(edited).value).toEqual({ id: 'a', outptus: [], setup: { 'users.u.name': 'Mei', ...ROW } });
  expect(edited).toMatch(/\/\/ why[^]*\/\/ kept/);
});

test('an expected row goes under the key as it is spelled, or under a new one', () => {
  const valueOf = (text) => readSingle(withRow(text, 'expected', ROW)).value;
  expect(valueOf('{"expected_db_delta": {"exclusive": true}}')).toEqual({
    expected_db_delta: { exclusive: true, changes: ROW },
  });
  expect(valueOf('{}')).toEqual({ expectedDbDelta: { changes: ROW } });
});

test.each(['{"id": "a", "outputs": [', '', '[]', '{"setup": 3}', '{"id": 1, "id": 2}', '```\n{}\n```'])(
  '%j has no place for a row',
  (text) => expect(withRow(text, 'setup', ROW)).toBeUndefined(),
);
