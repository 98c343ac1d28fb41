import { expect, test } from 'vitest';
import { listedDefault } from './listed.ts';

test.each([
  [['a', 'b'], ['b', 'c'], 'b'],
  [['qwen3'], ['other', 'qwen3:latest'], 'qwen3'],
  [['qwen3'], ['other', 'qwen3:8b'], ''],
  [['haiku'], ['haiku-20251001', 'other'], 'haiku'],
  [['a'], ['only.gguf'], 'only.gguf'],
])('of %j, a provider that lists %j gets %j', (candidates, names, expected) => {
  expect(listedDefault(candidates, names)).toBe(expected);
});
