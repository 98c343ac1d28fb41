// These files were written by format version 2, and must open for ever. Never write them again.
import { expect, test } from 'vitest';
import { readFixture } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { importText } from '../testing/runs.ts';
import { readLesson } from './lesson-file.ts';
import { findLink } from './link-address.ts';
import { openLessonLink, openRunLink, openScenarioLink } from './link.ts';

const { runs: exported, problems } = await importText(readFixture('v2/export.jsonl'));

async function outcomeOf(run) {
  const { hash, verdict, scores } = (await engine.score(run)).result;
  expect(run.claimedHash).toBe(hash);
  const failing = Object.keys(scores).filter((name) => scores[name].value === 'I');
  return `${run.scenario.id}, ${run.events.length} events, ${hash}, ${verdict}: ${failing.join(' ')}`.trim();
}

test('an export opens with its hashes and scores', async () => {
  expect(problems).toEqual([]);
  expect(await Promise.all(exported.map(outcomeOf))).toMatchInlineSnapshot(`
    [
      "L2-029, 12 events, bd329db4e17de550, fail: reward db_state_delta trajectory_match tool_call_match includes policy",
      "where, 4 events, 59ed999fdfca59d8, pass:",
      "H-01, 10 events, 877cde4193fea1ea, fail: trajectory_match",
      "loose-cable, 19 events, 502b6d0f84363247, pass:",
    ]
  `);
});

test('each link holds the same run as the export', async () => {
  const linked = readFixture('v2/run-links.txt').trim().split('\n').map(findLink).map(openRunLink);
  const said = ({ domain, scenario, events }) => [
    domain,
    scenario,
    events.map(({ text, calls, note }) => [text, calls, note]),
  ];
  expect(linked.map(said)).toEqual(exported.map(said));
  expect(await Promise.all(linked.map(outcomeOf))).toEqual(await Promise.all(exported.map(outcomeOf)));
});

test('a link to a set holds its scenarios and its own domain', () => {
  const shared = openScenarioLink(findLink(readFixture('v2/set-link.txt')));
  expect(shared.scenarios).toEqual(exported.map(({ scenario }) => scenario));
  expect(JSON.stringify(shared)).toContain(JSON.stringify(exported[1].domain.tools));
});

test('a lesson opens from its file and from its link', () => {
  const { value } = readLesson(JSON.parse(readFixture('v2/lesson.json')));
  expect(value.steps).toHaveLength(3);
  expect(openLessonLink(findLink(readFixture('v2/lesson-link.txt')))).toEqual(value);
});
