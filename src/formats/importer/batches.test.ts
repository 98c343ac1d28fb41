import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJsonl } from '../../testing/cli.ts';
import { customer, runOf, smallDomain, STOP, transcript } from '../../testing/runs.ts';
import { runWriter } from '../run-file.ts';
import { parseBatches, parseFile } from './parse.ts';

const response = (id, previous) => ({
  request: { model: 'm', input: `Before ${id}`, previous_response_id: previous },
  response: { id, object: 'response', output: [{ role: 'assistant', content: `Answer ${id}` }] },
});
const stored = (id, verdict, domain = 'shop@1') => ({
  ...JSON.parse(runWriter()(runOf([customer(`${id} ${verdict}`), STOP]))),
  id,
  verdict,
  domain,
});
const message = (content) => ({ role: 'user', content });
const span = (id) => ({
  traceId: 't',
  spanId: id,
  attributes: { 'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: id }] }]) },
});
const tau = (name) => ({ task_id: 1, reward: 1, traj: [], info: name && { task: { actions: [{ name }] } } });

const id = fc.constantFrom('a', 'b', 'c');
const record = fc.oneof(
  fc.tuple(id, fc.option(id)).map((ids) => response(...ids)),
  fc
    .tuple(id, fc.constantFrom('pass', 'error', undefined), fc.constantFrom('shop@1', smallDomain(), { sameAs: 'a' }))
    .map((parts) => stored(...parts)),
  id.map((name) => transcript(name)),
  id.map((name) => ({ id: name, script: ['Hi'] })),
  fc.oneof(id.map(message), id.map(span), fc.constantFrom({ what: 1 }, 7, [message('x')], [span('d')])),
  fc.constantFrom(tau(), tau('book_reservation'), tau('cancel_pending_order')),
);

async function batchesOf(text, size) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const batches = [];
  for await (const entries of parseBatches({ chunks: chunks() })) batches.push(entries);
  return batches;
}

/** A run's id is new at each reading, and a broken line is told with its own batch. */
const outline = (entries) => [
  entries.flatMap(({ item }) => (item?.run ? { ...item.run, id: undefined } : (item ?? []))),
  entries.flatMap(({ problems }) => problems).sort((a, b) => a.line - b.line),
];

test('where a file is cut makes no difference', () => {
  const line = fc.oneof({ weight: 20, arbitrary: record.map((each) => toJsonl([each])) }, fc.constant('{"id": }\n'));
  const holds = async (lines, size) => {
    const text = lines.join('');
    expect(outline((await batchesOf(text, size)).flat())).toEqual(outline(parseFile(text)));
  };
  const sizes = fc.constantFrom(9, 200, 1500);
  return fc.assert(fc.asyncProperty(fc.array(line, { maxLength: 12 }), sizes, holds), { seed: 3, numRuns: 500 });
});

test.each([
  ['conversations', (n) => transcript(`s${n}`), 1],
  ['lists of messages', (n) => [message(`m${n}`)], 1],
  ['runs, every other superseded 50 lines on', (n) => stored(`r${n % 50}`, n < 50 && n % 2 ? 'error' : 'pass'), 1],
  ['responses that nothing continues', (n) => response(`r${n}`), 1],
  ['chains that always overlap', (n) => response(`r${n}`, n % 6 < 3 ? undefined : `r${n - 3}`), 3],
  ['conversations after a stray record', (n) => (n === 0 ? { what: 1 } : transcript(`s${n}`)), 2],
])('of %s, few wait at a time', async (_, make, most) => {
  const batches = await batchesOf(toJsonl(Array.from({ length: 100 }, (_, n) => make(n))), 20);
  expect(batches.flat().length).toBeGreaterThanOrEqual(50);
  expect(Math.max(...batches.map(({ length }) => length))).toBeLessThanOrEqual(most);
});
