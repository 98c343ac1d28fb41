import { expect, test } from 'vitest';
import { engine } from '../../testing/engine.ts';
import { acting, customer, REFUND, reply, runOf, STOP } from '../../testing/runs.ts';
import { sameScenario, scenarioKey } from '../scenario/scenario.ts';
import { underEditedScenarios, withScenario } from './rescore.ts';

const turns = (count) => Array.from({ length: count }, () => [customer('More'), reply('OK')]).flat();
const spokenBy = (kind, run) => ({
  ...run,
  settings: { ...run.settings, customer: { kind } },
  events: run.events.map((event) => (event.type === 'customer' ? { ...event, by: { kind } } : event)),
});
const three = runOf([...turns(3), STOP]);
const exhausted = runOf([...turns(3), { type: 'end', end: 'EXHAUSTED' }], { maxTurns: 3 });

test('edited checks re-score a run', async () => {
  const run = runOf([customer('Hi'), acting(REFUND), reply('Done'), STOP], { actions: [] });
  const edited = { id: 'test', actions: [REFUND], waive: ['look-first', 'refund-consent'] };
  expect((await engine.score(withScenario(run, edited))).result.verdict).toBe('pass');
});

test.each([
  ['a setup', three, { setup: { 'orders.o_88123.status': 'shipped' } }, false],
  ['the setup of an unplayed run', runOf([]), { setup: { 'orders.o_88123.status': 'shipped' } }, true],
  ['a limit below its turns', three, { maxTurns: 2 }, false],
  ['a limit that it keeps', three, { maxTurns: 3 }, true],
  [
    'a limit that leaves no room to answer its last words',
    runOf([...turns(3), customer('Bye ###STOP###'), reply('Bye')]),
    { maxTurns: 3 },
    false,
  ],
  ['a limit that stopped it', exhausted, { maxTurns: 5 }, false],
  ['the checks of a run that the limit stopped', exhausted, { maxTurns: 3, outputs: ['OK'] }, true],
  [
    'a limit that its settings override',
    { ...three, settings: { ...three.settings, maxTurns: 9 } },
    { maxTurns: 1 },
    true,
  ],
  ['a limit on a log', spokenBy('log', three), { maxTurns: 1 }, true],
  ['the script that it followed', spokenBy('script', three), { script: ['Other'] }, false],
  ['a script that it did not follow', spokenBy('model', three), { script: ['Other'] }, true],
  ["the simulator's instruction", spokenBy('model', three), { scenario: { instruction: 'Other' } }, false],
])('whether a run can be re-scored after an edit to %s', (_, run, edit, can) => {
  expect(withScenario(run, { id: 'test', ...edit }) !== undefined).toBe(can);
});

test('an edit applies only to runs of the same id, domain and language', () => {
  const [chinese, library] = [runOf(turns(1), { lang: 'zh' }), runOf(turns(1), { domain: 'library' })];
  const english = runOf(turns(1), { lang: 'en' });
  const edited = { id: 'test', outputs: ['OK'], maxTurns: 2 };
  const same = runOf(turns(1), { maxTurns: 2, outputs: ['OK'], title: undefined });
  const changed = { ...english, scenario: edited };
  expect(underEditedScenarios([chinese, library, english, same, three], [edited])).toEqual({
    runs: [chinese, library, changed, same, three],
    changed: [changed],
    outdated: [three],
  });
});

test("a scenario's key ignores defaults, and its content the order of keys", () => {
  expect(scenarioKey({ id: 'a' })).toBe(scenarioKey({ id: 'a', domain: 'shop@1', lang: 'en' }));
  expect(sameScenario({ id: 'a', setup: { x: 1, y: 2 } }, { setup: { y: 2, x: 1 }, id: 'a' })).toBe(true);
  expect(sameScenario({ id: 'a', tags: ['x', 'y'] }, { id: 'a', tags: ['y', 'x'] })).toBe(false);
});

test('a run is scored again only by an edit for its own version of the domain', () => {
  const [first, second] = [runOf(turns(1), { domain: 'shop@1' }), runOf(turns(1), { domain: 'shop@2' })];
  const [forFirst, forSecond] = [
    { id: 'test', domain: 'shop@1', outputs: ['a'] },
    { id: 'test', outputs: ['b'] },
  ];
  const both = underEditedScenarios([first, second], [forFirst, forSecond]);
  expect(both.runs.map(({ scenario }) => scenario)).toEqual([forFirst, forSecond]);
  expect(underEditedScenarios([first], [forSecond])).toEqual({ runs: [first], changed: [], outdated: [first] });
});

test('another sign-in needs a new run of a model, and only a new score of a log', () => {
  const by = (kind) => runOf([customer('Hi'), { ...reply('OK'), by: { kind } }], { signedIn: 'u_001' });
  const edited = { id: 'test', signedIn: 'u_002' };
  expect(withScenario(by('model'), edited)).toBeUndefined();
  expect(withScenario(by('log'), edited).scenario).toEqual(edited);
  expect(withScenario(by('model'), { id: 'test' }).scenario).toEqual({ id: 'test' });
});
