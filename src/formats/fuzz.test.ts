// Whatever is parsed gives a value, or a problem that has a sentence in both languages.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGS } from '../core/lang.ts';
import { toProblem } from '../core/problem.ts';
import { formatPath, parsePath } from '../core/database/path.ts';
import { librarySource } from '../domains/library/source.ts';
import { builtInScenarios } from '../domains/sets.ts';
import { findingText } from '../messages/findings.ts';
import { fromJsonl, readFixture } from '../testing/cli.ts';
import { check, engine } from '../testing/engine.ts';
import { damaged, expectKnown, fuzz, mutated, oddValue } from '../testing/fuzz.ts';
import { acting, customer, importText, runOf, STOP } from '../testing/runs.ts';
import { domainFromFiles, filesOf } from './domain-files.ts';
import { attempt } from './importer/formats/read-log.ts';
import { findLink } from './link-address.ts';
import { pack, unpack } from './link-codec.ts';
import { lessonLink, openLessonLink, openRunLink, openScenarioLink, runLink, scenarioLink } from './link.ts';
import { runWriter } from './run-file.ts';

async function expectScored(run) {
  const { problem, scores } = (await engine.score(run)).result;
  expectKnown(problem ? [problem] : []);
  for (const finding of Object.values(scores).flatMap(({ findings }) => findings)) {
    for (const lang of LANGS) expect(findingText(finding, lang)).toMatch(/\S/);
  }
}

async function expectDomain(domain) {
  const [{ actions }] = await builtInScenarios('library');
  await expectScored(runOf([customer('Hi'), ...actions.map(acting), STOP], { actions }, domain));
}

async function expectImported(text) {
  const { scenarios, runs, domains, lessons, problems } = await importText(text);
  expect(scenarios.length + runs.length + domains.length + lessons.length + problems.length).toBeGreaterThan(0);
  expectKnown(problems);
  for (const scenario of scenarios) expectKnown((await check(scenario)).errors);
  for (const run of runs) await expectScored(run);
  for (const domain of domains) await expectDomain(domain);
}

const transcripts = fromJsonl(readFixture('conversations.jsonl')).map(({ expect, ...transcript }) => transcript);
const scenarios = [...(await builtInScenarios('library')), ...transcripts.map(({ scenario }) => scenario)];
const tauRecord = {
  task_id: 1,
  trial: 0,
  reward: 1,
  info: { task: { actions: [{ name: 'think', kwargs: {} }], outputs: ['1'] } },
  traj: transcripts[0].messages,
};
const links = ['run-link.txt', 'own-domain-link.txt'].map((name) =>
  unpack(findLink(readFixture(`v1/${name}`)).payload),
);

const exported = (await importText(readFixture('v1/export.jsonl'))).runs;
const routerScenarios = (await builtInScenarios('router')).slice(0, 3);
const lessons = Object.values(import.meta.glob('../../datasets/lessons/*.json', { eager: true, import: 'default' }));
const contentOf = (link) => unpack(findLink(link).payload);

test.each([
  ['version 2 exports', exported.map((run) => JSON.parse(runWriter()(run))), 150],
  ['lessons', lessons, 200],
  ['scenarios', scenarios, 500],
  ['transcripts', transcripts, 500],
  ['exports', fromJsonl(readFixture('v1/export.jsonl')), 300],
  ['tau-bench records', [tauRecord], 300],
  ['domains', [librarySource], 400],
])('mutated %s', (_, samples, runs) =>
  fuzz(mutated(samples), (record) => expectImported(JSON.stringify(record)), runs),
);

test('damaged JSON text', () =>
  fuzz(damaged(JSON.stringify([transcripts[0], scenarios[0]], null, 1)), expectImported, 300));

test('damaged files of a domain', () => {
  const files = filesOf(librarySource);
  const inputs = fc
    .constantFrom('domain.json', 'schema.sql', 'seed.sql', 'personas.json')
    .chain((name) => damaged(files[name]).map((text) => ({ ...files, [name]: text })));
  const holds = async (changed) => {
    const { value, problems } = domainFromFiles(changed);
    return problems ? expectKnown(problems) : expectDomain(value);
  };
  return fuzz(inputs, holds, 300);
});

test('links with mutated content, or with none', () => {
  const payloads = fc.oneof(mutated(links).map(pack), oddValue.map(pack), fc.base64String(), damaged(pack(links[0])));
  const opened = async (payload) => openRunLink(findLink(`#run=${1 + (payload.length % 2)}.${payload}`));
  return fuzz(
    payloads,
    (payload) => opened(payload).then(expectScored, (error) => expectKnown([toProblem(error)])),
    600,
  );
});

test('version 2 links with mutated content', async () => {
  const replays = await Promise.all(exported.map((run) => engine.replay(run)));
  const opening = (kind, links, open) =>
    fuzz(
      mutated(links.map(contentOf)),
      async (content) =>
        open(findLink(`#${kind}=2.${pack(content)}`)).catch((error) => expectKnown([toProblem(error)])),
      100,
    );
  const runLinks = replays.map((replayed) => runLink('', replayed, 'hash'));
  await opening('run', runLinks, async (link) => expectScored(openRunLink(link)));
  await opening('scenario', [scenarioLink('', routerScenarios, ['router'])], async (link) => {
    const { scenarios, domain } = openScenarioLink(link);
    for (const scenario of scenarios) await expectScored(runOf([customer('Hi'), STOP], scenario, domain));
  });
  const lessonLinks = lessons.map((lesson) => lessonLink('', lesson));
  await opening('lesson', lessonLinks, async (link) => void openLessonLink(link));
});

test('a damaged link opens as it was, or not at all', () => {
  const payload = findLink(scenarioLink('', routerScenarios, ['router'])).payload;
  const holds = async (changed) => {
    const { value, problems } = attempt(() => contentOf(`#scenario=2.${changed}`));
    return problems ? expectKnown(problems) : void expect(value).toEqual(unpack(payload));
  };
  return fuzz(damaged(payload, [...'Aa0_-%. ']), holds, 200);
});

test('paths, wherever a scenario can name one', () => {
  const paths = fc
    .array(fc.constantFrom(...'..[]"\\0', 'orders', 'notes.', 'o_99812', '.length', '.note', '__proto__'), {
      maxLength: 6,
    })
    .map((parts) => parts.join(''));
  const holds = async ([path, value]) => {
    const segments = parsePath(path);
    if (segments) expect(parsePath(formatPath(segments))).toEqual(segments);
    for (const part of [
      { setup: { [path]: value } },
      { expectedDbDelta: { changes: { [path]: value } } },
      { hashIgnore: [path] },
      { forbiddenOutputs: [{ path }] },
    ]) {
      // A link's scenario is scored as it comes.
      await expectScored(runOf([customer('Hi'), STOP], part));
      await expectImported(JSON.stringify({ id: 'x', ...part }));
    }
  };
  return fuzz(fc.tuple(paths, oddValue), holds, 300);
});
