import { expect, test } from 'vitest';
import { builtInScenarios } from '../../../domains/sets.ts';
import { readLesson } from '../../../formats/lesson-file.ts';
import { readFixture } from '../../../testing/cli.ts';
import { startRun } from './start-run.ts';

const old = JSON.parse(readFixture('v1/lesson.json'));

function startOf(version, start) {
  const lesson = readLesson({ ...old, version, steps: [{ ...old.steps[0], start }] }).value;
  return startRun(lesson.steps[0].start, 'zh');
}

test.each([
  [1, 'shop@1'],
  [2, 'shop@2'],
])('a lesson adapted in version %i names a scenario of %s by its id', async (version, domain) => {
  const run = await startOf(version, { scenario: 'A-05', agent: 'careful' });
  expect([run.domain, run.scenario]).toEqual([domain, (await builtInScenarios(domain, 'zh', { ids: ['A-05'] }))[0]]);
  expect('confirm' in run.scenario.expectedTrajectory).toBe(version === 1);
});

test.each([
  [{ scenario: { en: { id: 'own' } } }, 'shop@1'],
  [{ scenario: { en: { id: 'own', domain: 'library' } } }, 'library@1'],
  [{ scenario: 'A-01', change: { domain: 'shop' } }, 'shop@1'],
])('the version 1 start %j is on %s', async (start, domain) => {
  expect((await startOf(1, start)).domain).toBe(domain);
});

test('a customer’s line keeps its calls', async () => {
  const lines = [{ customer: '', calls: [{ tool: 'restart_router' }] }];
  const { events } = await startOf(2, { scenario: 'frozen', set: 'router', lines });
  expect(events).toMatchObject([{ type: 'customer', calls: [{ tool: 'restart_router' }] }]);
});
