import { expect, test } from 'vitest';
import { blobOfLines } from './blob-of-lines.ts';

test.each([0, 1, 199, 200, 201, 1000])('a file of %i lines has each of them, in order', async (count) => {
  const lines = Array.from({ length: count }, (_, index) => `第 ${index} 行\n`);
  expect(await (await blobOfLines(lines)).text()).toBe(lines.join(''));
});
