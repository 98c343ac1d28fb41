import { expect, test } from 'vitest';
import { afterPaste } from './paste.ts';
import { valueOf } from './patch.ts';

test('JSON with comments is pasted as it is', () => {
  expect(afterPaste('', 0, 0, '{"id": "a"} // why')).toBeUndefined();
});

test('pasted keys are merged under the text’s own spelling, and its comments stay', () => {
  const merged = afterPaste('{\n  // why\n  "id": "a",\n  "max_turns": 2\n}', 0, 0, "maxTurns: 3, outputs: ['x'],");
  expect(valueOf(merged)).toEqual({ id: 'a', max_turns: 3, outputs: ['x'] });
  expect(merged).toContain('// why');
});

test('a whole scenario in JavaScript replaces the text', () => {
  expect(valueOf(afterPaste('{"id": "a", "outputs": []}', 0, 0, "const s = { id: 'b' };"))).toEqual({ id: 'b' });
});
