import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSingle } from '../../../formats/json-records.ts';
import { moveUpAt, renameAt, setAt, spelled } from './text-edits.ts';

const TEXT = `{
  // why
  "id": "a",
  "outputs": [
    "x", // first
    "y" // second
  ],
  "criteria": ["p", "q"],
  "expected_db_delta": { "changes": { "a.1.b": 1.50, "a.2.b": 2, }, },
  "actions": null
}`;

const valueOf = (text) => readSingle(text).value;

test('a removal takes only its own entry', () => {
  expect(setAt(TEXT, ['criteria', 1], undefined)).toBe(TEXT.replace('"p", "q"', '"p" '));
  expect(setAt(TEXT, ['id'], undefined)).toBe(TEXT.replace('  "id": "a",\n', ''));
  expect(setAt(TEXT, ['outputs', 1], undefined)).toBe(TEXT.replace('"x",', '"x"').replace('"y" ', ''));
});

test('a key is renamed and an entry moved in place', () => {
  expect(renameAt(TEXT, ['expected_db_delta', 'changes', 'a.1.b'], 'a["."].b')).toBe(
    TEXT.replace('a.1.b', 'a[\\".\\"].b'),
  );
  expect(moveUpAt(TEXT, ['criteria'], 1)).toBe(TEXT.replace('"p", "q"', '"q", "p"'));
});

test('keys are found as they are spelled, and what is absent or null is made', () => {
  const root = valueOf(TEXT);
  expect(spelled(root, ['expectedDbDelta', 'exclusive']).field).toEqual(['expected_db_delta', 'exclusive']);
  expect(spelled(root, ['id', 'changes']).blocked).toBe(true);
  expect(valueOf(setAt(TEXT, ['actions', 0, 'args', 'n'], 1))).toEqual({ ...root, actions: [{ args: { n: 1 } }] });
});

test('any edits of a list do to the text what they do to its value, and keep every comment', () => {
  const edit = fc.tuple(fc.constantFrom('outputs', 'criteria'), fc.nat(), fc.option(fc.string(), { freq: 2 }));
  fc.assert(
    fc.property(fc.array(edit), fc.boolean(), (edits, windows) => {
      let text = windows ? TEXT.replaceAll('\n', '\r\n') : TEXT;
      const expected = valueOf(TEXT);
      for (const [key, position, value] of edits) {
        const index = position % (expected[key].length + 1);
        text = setAt(text, [key, index], value ?? undefined);
        expected[key].splice(index, 1, ...(value === null ? [] : [value]));
      }
      expect(valueOf(text)).toEqual(expected);
      expect(text).toMatch(/\/\/ why[^]*\/\/ first[^]*\/\/ second[^]*1\.50/);
    }),
  );
});
