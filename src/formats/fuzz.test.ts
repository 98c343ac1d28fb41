// Whatever is parsed gives a value, or a problem that has a sentence in both languages.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGS } from '../core/lang.ts';
import { toProblem } from '../core/problem.ts';
import { formatPath, parsePath } from '../core/database/path.ts';
import { librarySource } from '../domains/library/source.ts';
import { builtInScenarios } from '../domains/sets.ts';
import { findingText } from '../messages/findings.ts';
import { locatedProblemText } from '../messages/problems.ts';
import { fromJsonl, readFixture } from '../testing/cli.ts';
import { check, engine } from '../testing/engine.ts';
import { acting, customer, importText, runOf, STOP } from '../testing/runs.ts';
import { domainFromFiles, filesOf } from './domain-files.ts';
import { findLink } from './link-address.ts';
import { pack, unpack } from './link-codec.ts';
import { openRunLink } from './link.ts';

const oddValue = fc.oneof(
  fc.constantFrom(null, '', ' ', -1, 0, 1.5, 1e300, true, [], {}, [[]], [null], { toString: 1 }, [{ toString: 1 }], {
    $gt: 'x',
  }),
  fc.constantFrom(
    '__proto__',
    'constructor',
    'toString',
    'length',
    'a_b',
    'orders',
    'notes.o_99812',
    'shop@9',
    '\ud800',
    JSON.parse('{"__proto__": {}}'),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const oddKey = fc.constantFrom(
  '__proto__',
  'constructor',
  'role',
  'messages',
  'task_id',
  'format',
  'database',
  'setup',
  'orders.o_1',
  '',
);

function placesIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return [path, ...children.flatMap((key) => placesIn(value[key], [...path, key]))];
}

function changeAt(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const child = changeAt(value[key], rest, change);
  return Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
}

/** One of some samples, with one value replaced, removed or given a further key. */
const mutated = (samples) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.noBias(fc.nat()), oddValue, fc.option(oddKey, { freq: 2 }), fc.nat(5))
    .map(([sample, pick, value, key, removes]) => {
      const places = placesIn(sample).slice(1);
      return changeAt(sample, places[pick % places.length], (old) =>
        removes === 0 ? undefined : key === null ? value : { ...old, [key]: value },
      );
    });

/** Text with a piece cut out, and a sign of JSON or SQL put there. */
const damaged = (text) =>
  fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(8), fc.constantFrom('', ...'{}[]",:\\\n\';(', '/*', '//', '\0'))
    .map(([at, length, sign]) => text.slice(0, at) + sign + text.slice(at + length));

function expectKnown(problems) {
  for (const problem of problems) {
    expect(problem.code, problem.detail).not.toBe('unexpected');
    for (const lang of LANGS) expect(locatedProblemText(problem, lang)).toMatch(/\S/);
  }
}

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
  const { scenarios, runs, domains, problems } = await importText(text);
  expect(scenarios.length + runs.length + domains.length + problems.length).toBeGreaterThan(0);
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
const fuzz = (inputs, holds, numRuns) => fc.assert(fc.asyncProperty(inputs, holds), { seed: 5, numRuns });

test.each([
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
