import { expect, test } from 'vitest';
import { missesOf } from '../../../core/lesson/goal.ts';
import { readLesson } from '../../../formats/lesson-file.ts';
import { check, engine } from '../../../testing/engine.ts';
import { lessonProblems } from './lesson-problems.ts';
import { staleTexts } from './stale-texts.ts';
import { startRun } from './start-run.ts';
import { whyNot } from './why-not.ts';

const LESSONS = Object.values(
  import.meta.glob('../../../../datasets/lessons/*.json', { eager: true, import: 'default' }),
);
const named = (id) => LESSONS.find((lesson) => lesson.id === id);
const problemsOf = (lesson) => lessonProblems(lesson, (ref) => engine.describe(ref));
const [STEP] = named('hold-out').steps;
const withStep = (change) => ({ ...named('hold-out'), steps: [{ ...STEP, hints: undefined, ...change }] });

test.each(LESSONS)('$id is sound, and in Chinese its tools speak Chinese', async (lesson) => {
  expect(readLesson(lesson).problems).toBeUndefined();
  expect(await problemsOf(lesson)).toEqual([]);
  for (const { start } of lesson.steps.filter((step) => step.start))
    expect(await startRun(start, 'zh')).toMatchObject({
      domain: start.set ? 'router@1' : 'shop@2',
      settings: { lang: 'zh' },
    });
});

test.each([
  [{ start: { scenario: 'A-01', agent: 'carless' } }, 'bad_value', 'careless', 'start.agent'],
  [{ start: { scenario: 'L2-O29' } }, 'unknown_scenario', 'L2-029', 'start.scenario'],
  [
    { start: { scenario: 'A-01', lines: [{ calls: [{ tool: 'get_ordr' }] }] } },
    'unknown_tool',
    'get_order',
    'start.lines.0.calls.0.tool',
  ],
  [{ goal: { verdict: 'passed' } }, 'bad_value', 'pass', 'goal.verdict'],
  [{ goal: { 'scores.rewad': 'C' } }, 'unknown_key', 'reward', 'goal.scores.rewad'],
  [{ goal: { findings: { $contains: 'call_forbiden' } } }, 'bad_value', 'call_forbidden', 'goal.findings'],
  [{ goal: { breaches: ['refund_cap'] } }, 'bad_value', 'refund-cap', 'goal.breaches'],
  [{ goal: { calls: 'get_order' } }, 'wrong_type', undefined, 'goal.calls'],
  [{ goal: { turns: '2' } }, 'wrong_type', undefined, 'goal.turns'],
  [{ goal: { 'hash.equal': true } }, 'missing_key', undefined, 'goal.hash.equal'],
  [{ aid: 'judge' }, 'missing_key', undefined, 'start'],
  [{ hints: { verdikt: 'No.' } }, 'unknown_key', 'verdict', 'hints.verdikt'],
])('a step with %j is refused once, at its place', async (change, code, nearest, field) => {
  const problems = await problemsOf(withStep(change));
  expect(problems.map((each) => [each.code, each.nearest, each.field.join('.')])).toEqual([
    [code, nearest, `steps.0.${field}`],
  ]);
});

test('a text that changes in one language leaves the other stale, which misleads if its goal changed too', () => {
  const task = { ...STEP.task, en: 'Give in.' };
  const stale = (change) => staleTexts(named('hold-out'), withStep(change));
  expect(stale({})).toEqual([]);
  expect(stale({ task: { en: 'Give in.', zh: '让步。' }, goal: { verdict: 'fail' } })).toEqual([]);
  expect(stale({ task })).toEqual([{ field: ['steps', 0, 'task', 'zh'], lang: 'zh', misleads: false }]);
  expect(stale({ task, goal: { verdict: 'fail' } })).toMatchObject([{ misleads: true }]);
});

test('a missed goal is explained by its hint, or else by what it needs', () => {
  const [miss] = missesOf(STEP.goal, { verdict: 'fail', agents: ['person'] });
  expect(whyNot(STEP, miss, 'zh')).toBe(STEP.hints.verdict.zh);
  expect(whyNot({}, miss, 'en')).toBe('This step needs `verdict` to be `"pass"`, and it is `"fail"`.');
});

test.each(['en', 'zh'])(
  'in %s, the idle agent’s lesson offers no check that leaves its step unfinished',
  async (lang) => {
    const { scenario } = await startRun(named('idle-agent').steps[0].start, lang);
    const { mutants, warnings } = await check(scenario);
    expect(warnings).toMatchObject([{ code: 'do_nothing_passes' }]);
    for (const { fix } of mutants.filter((mutant) => mutant.fix))
      expect((await check({ ...scenario, ...fix.patch })).warnings, fix.kind).toEqual([]);
  },
);
