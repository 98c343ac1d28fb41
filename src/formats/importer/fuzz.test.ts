// Other tools' files, mutated. What is read must survive an export, and the rest is refused by name.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scenarioSchema } from '../../core/scenario/schema.ts';
import { parseShape } from '../../core/shape.ts';
import { inProject, readFixture } from '../../testing/cli.ts';
import { damaged, expectKnown, fuzz, mutated } from '../../testing/fuzz.ts';
import { runOf } from '../../testing/runs.ts';
import { results, simulation, task } from '../../testing/tau2-files.ts';
import { readRecords } from '../json-records.ts';
import { runWriter } from '../run-file.ts';
import { parseFile, parseStream } from './parse.ts';

const asStored = (value) => JSON.parse(JSON.stringify(value));

function expectSound(entries) {
  expect(entries.length).toBeGreaterThan(0);
  expectKnown(entries.flatMap(({ problems }) => problems));
  for (const { item } of entries) {
    if (item?.kind === 'scenario' && item.scenario)
      expect(JSON.stringify(parseShape(scenarioSchema, asStored(item.scenario)).problems)).toBeUndefined();
    const run = item?.kind === 'log' ? { ...runOf(item.events), trial: item.trial, name: item.name } : item?.run;
    if (!run) continue;
    const [back] = parseFile(runWriter()(run));
    expect(JSON.stringify(back.problems)).toBe('[]');
    expect(back.item.run.events).toEqual(asStored(run.events));
  }
}

function logsIn(folder) {
  return readdirSync(folder).flatMap((name) => {
    const values = readRecords(readFileSync(join(folder, name), 'utf8')).records.map(({ value }) => value);
    return name === 'expected.json' ? [] : [name.endsWith('.jsonl') ? values[0] : values];
  });
}

const expectRead = async (value) => expectSound(parseFile(JSON.stringify(value)));

test('the logs and spans of SDKs', () => fuzz(mutated(logsIn(inProject('fixtures/logs'))), expectRead, 400));

test.runIf(process.env.PUBLIC_LOGS)('public logs', () =>
  fuzz(mutated(logsIn(process.env.PUBLIC_LOGS)), expectRead, 400),
);

test('spans give the same conversation in any order, and when some are sent twice', () => {
  const whole = JSON.parse(readFixture('logs/ai-sdk.otlp.json'));
  const spans = [whole]
    .flat()
    .flatMap((batch) => batch.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)));
  const itemsOf = (value) => parseFile(JSON.stringify(value)).map(({ item }) => item);
  const orders = fc
    .subarray(spans)
    .chain((twice) => fc.shuffledSubarray([...spans, ...twice], { minLength: spans.length + twice.length }));
  return fuzz(orders, async (list) => void expect(itemsOf(list)).toEqual(itemsOf(whole)), 30);
});

test('JSON within a text has the limit on nesting, and a list may be of any length', () => {
  const deep = `[{"role": "user", "content": [{"type": "text", "text": ${'['.repeat(9000)}${']'.repeat(9000)}}]}]`;
  const span = (messages, events = []) => ({
    traceId: 't',
    spanId: 'a',
    attributes: { 'gen_ai.input.messages': messages },
    events,
  });
  const many = (value) => Array(140_000).fill(value);
  const files = [
    span(deep),
    { finishReason: 'stop', content: [], request: { body: `{"messages": ${deep}}` } },
    span(many({ role: 'user', content: 'x' })),
    span([{ role: 'user', content: 'x' }], many({})),
  ];
  const codes = files.map((file) => parseFile(JSON.stringify(file))[0].problems[0]?.code);
  expect(codes).toEqual(['too_deep', 'too_deep', 'too_many_events', undefined]);
});

test('Python’s NaN and Infinity spoil no log, and pass for no number', () => {
  const log = '{"scores": [NaN, Infinity, -Infinity], "messages": [{"role": "user", "content": "Hi"}]}';
  expect(readRecords(log).records[0].value.scores).toEqual(['NaN', 'Infinity', '-Infinity']);
  expect(parseFile(`${log}\n{"id": "a", "maxTurns": NaN}`)).toMatchObject([
    { item: { kind: 'log' }, problems: [] },
    { problems: [{ code: 'wrong_type', line: 2 }] },
  ]);
});

test('an .eval archive with a byte changed or its end cut gives all that it held, or nothing', () => {
  const messages = [{ role: 'user', content: 'Refund 199, please.' }];
  const sample = (id) => strToU8(JSON.stringify({ id, epoch: 1, attachments: {}, messages }));
  const zip = zipSync({ 'samples/1_epoch_1.json': sample(1), 'samples/2_epoch_1.json': [sample(2), { level: 0 }] });
  const changed = fc
    .tuple(fc.noBias(fc.nat(zip.length - 1)), fc.nat(8))
    .map(([at, bit]) => (bit === 8 ? zip.subarray(0, at) : zip.with(at, zip[at] ^ (1 << bit))));
  const holds = async (bytes) => {
    const entries = parseFile(bytes);
    expectSound(entries);
    if (entries.some(({ item }) => item)) expect(entries).toEqual(parseFile(zip));
  };
  return fuzz(changed, holds, 600);
});

const SHEET = `id,title,script,reference,outputs,expected changes,max turns,tags
a,"One, ""two""","Hi.
Yes. ###STOP###","get_order(order_id=o_1, n=[1, 2])","199 | paid
{""regex"": ""\\\\d+""}",orders.o_1.status = paid,6,"x; y"
b,,Hi.,none,,,,
`;

test('a damaged sheet', () =>
  fuzz(
    damaged(SHEET, [...'",;\t|\n\r=(){}[]“\0', '__proto__=', '1e999']),
    async (text) => expectSound(parseFile(strToU8(text))),
    500,
  ));

test('a sheet keeps any text, whatever its delimiter', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a甲",;\t|\n`{#='), minLength: 1 }).map((text) => `x${text}x`);
  const holds = async ([titles, delimiter]) => {
    const rows = [['id', 'title'], ...titles.map((title, id) => [id, `"${title.replaceAll('"', '""')}"`])];
    const entries = parseFile(rows.map((row) => row.join(delimiter)).join('\r\n'));
    expect(entries.map(({ item }) => item?.scenario.title)).toEqual(titles);
  };
  return fuzz(fc.tuple(fc.array(cell, { minLength: 1 }), fc.constantFrom(...',;\t|')), holds, 200);
});

const REWARD = { reward: 1, reward_basis: ['DB'], reward_breakdown: { DB: 1 }, db_check: { db_match: true } };
const played = simulation({ reward_info: REWARD });

test('tau2’s results, tasks and folders', () => {
  const samples = [
    { file: results([played]) },
    { file: results([played], { agent_info: { implementation: 'llm_agent_solo' } }) },
    { file: [task('a'), task('b')], 'split_tasks.json': { base: ['a'] } },
    { file: { ...results(undefined), simulation_index: [{ id: 's1' }] }, 'simulations/s1.json': played },
  ];
  for (const name of process.env.TAU2_DATA ? ['airline-1.0-whissle', 'retail-1.0', 'telecom-solo-gpt-4.1'] : []) {
    const all = JSON.parse(readFileSync(join(process.env.TAU2_DATA, `runs/${name}.json`), 'utf8'));
    const [first] = all.simulations;
    const tasks = all.tasks.filter(({ id }) => id === first.task_id);
    const simulations = [{ ...first, messages: first.messages?.slice(0, 6) }];
    samples.push({ file: { ...all, simulation_index: null, tasks, simulations } }, { file: tasks });
  }
  const holds = async (files) => {
    const bytesAt = (path) => strToU8(JSON.stringify(files[path]) ?? '');
    const beside = (folder) =>
      Object.keys(files)
        .filter((path) => path.includes('/') === !!folder)
        .map((path) => ({ path, name: path.split('/').at(-1), read: () => bytesAt(path) }));
    expectSound(await parseStream({ chunks: ReadableStream.from([bytesAt('file')]), beside }));
  };
  return fuzz(mutated(samples), holds, 500);
});
