import { expect, test } from 'vitest';
import { gridLines, tellingPair } from './agent-grid.ts';

const runs = (scenarioKey, ...verdicts) => verdicts.map((verdict) => ({ scenarioKey, verdict }));

test('scenarios where agents differ come first, and a pair shows the difference', () => {
  const lines = gridLines([
    [...runs('fine', 'pass'), ...runs('alone', 'error'), ...runs('hard', 'fail'), ...runs('rose', 'pass', 'fail')],
    [...runs('fine', 'pass'), ...runs('hard', 'fail'), ...runs('rose', 'error', 'pass')],
  ]);
  expect(lines.map(({ sample }) => sample.scenarioKey)).toEqual(['rose', 'hard', 'fine', 'alone']);
  const [before, after] = lines[0].cells;
  expect(tellingPair(before, after).map(({ verdict }) => verdict)).toEqual(['fail', 'pass']);
  expect(tellingPair(after, before).map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  expect(tellingPair(...lines[3].cells)).toBeUndefined();
});
