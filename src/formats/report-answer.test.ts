import { expect, test } from 'vitest';
import { answerOf } from '../core/report/answer.ts';
import { promptDiff } from './prompt-diff.ts';
import { answerText } from './report-answer.ts';

const VERDICTS = { p: 'pass', f: 'fail', e: 'error', u: 'unscored' };

/** Each agent has a word for each scenario, and a letter for each trial. */
function said(agents, { lang = 'en', planned = undefined } = {}) {
  const rows = Object.entries(agents).flatMap(([config, scenarios]) =>
    scenarios
      .split(' ')
      .flatMap((trials, index) =>
        [...trials].map((letter) => ({ config, scenarioKey: `s${index}`, verdict: VERDICTS[letter], end: 'STOP' })),
      ),
  );
  return answerText(answerOf(rows, Object.keys(agents), planned), lang);
}
const [GOOD, BAD, NEARLY] = ['p p p p p p p p p', 'f f f f f f f f p', 'f p p p p p p p p'];

test.each([
  [{ Old: 'p p' }, 'Old passed all 2 runs.'],
  [{ Old: 'pf pp' }, 'Old passed 3 of 4 runs (75.0%). In 1 of 2 scenarios it passed some trials and failed others.'],
  [{ Old: 'p f e u' }, 'Old passed 1 of 2 runs (50.0%). 2 runs with an error or no verdict are not counted.'],
  [
    { Old: 'e' },
    'No run has passed or failed, so there is no answer. 1 run with an error or no verdict is not counted.',
  ],
  [{ Old: GOOD, New: BAD }, 'New is clearly worse than Old: it broke 8 scenarios and fixed none.'],
  [{ Old: BAD, New: GOOD }, 'New is clearly better than Old: it fixed 8 scenarios and broke none.'],
  [{ Old: GOOD, New: NEARLY }, 'New shows no clear difference from Old: it broke 1 scenario and fixed none.'],
  [{ Old: GOOD, New: GOOD }, 'New and Old did equally well on each of their 9 shared scenarios.'],
  [
    { Old: GOOD, New: 'f f f e e e e e e' },
    'New and Old share only 3 scored scenarios, too few to tell which is better: New broke 3 scenarios and fixed none. 6 runs with an error or no verdict are not counted.',
  ],
  [
    { Old: 'p', New: 'e' },
    'New cannot be compared with Old: no scenario has a verdict for both. 1 run with an error or no verdict is not counted.',
  ],
  [
    { Old: GOOD, A: BAD, B: NEARLY, C: BAD, D: 'f f' },
    'Compared with Old: A and C are clearly worse; B shows no clear difference; D has too few scenarios to tell.',
  ],
])('%j', (agents, sentence) => {
  expect(said(agents)).toBe(sentence);
  expect(said(agents, { lang: 'zh' }).replace(/Old|New/g, '')).not.toMatch(/[a-z]/);
});

test('an unfinished suite says so', () => {
  expect(said({ Old: 'p f' }, { planned: 5 })).toBe(
    'So far, Old passed 1 of 2 runs (50.0%). Only 2 of 5 runs have ended.',
  );
});

test('a diff of prompts keeps every change, and cuts what lies far from one', () => {
  const policy = 'Be kind. '.repeat(200);
  const parts = promptDiff(`${policy}Always ask.`, `${policy}Never ask.`);
  expect(parts.slice(1, 3)).toEqual([
    { kind: 'removed', text: 'Always' },
    { kind: 'added', text: 'Never' },
  ]);
  expect(parts[0].text).toMatch(/^… .{90}$/);
  expect(promptDiff(policy, policy)).toEqual([]);
});
