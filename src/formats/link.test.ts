import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENDS, MARKERS } from '../core/domain/ends.ts';
import { LIMITS } from '../core/limits.ts';
import { engine } from '../testing/engine.ts';
import {
  acting,
  call,
  customer,
  importText,
  problemOf,
  REFUND,
  reply,
  runOf,
  smallDomain,
  STOP,
} from '../testing/runs.ts';
import { findLink } from './link-address.ts';
import { unpack } from './link-codec.ts';
import { openRunLink, runLink } from './link.ts';
import { toTranscript } from './openai-messages.ts';
import { runWriter } from './run-file.ts';

async function linkOf(run, focus = undefined) {
  const { view, ...replayed } = await engine.view(run);
  engine.close(run.id);
  return runLink('https://example.org/', replayed, view.hash, focus);
}
const open = (link) => openRunLink(findLink(link));
const contentOf = (link) => inflateSync(Buffer.from(findLink(link).payload, 'base64url')).toString();
const refunding = runOf([customer('Refund.'), acting(REFUND), reply('Done.'), STOP], { actions: [REFUND] });

test('any run comes back whole from a link and from an export', async () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('退款 😀', '"\\\n\u2028', '\ud800', ''));
  const by = fc.constantFrom({ kind: 'person' }, { kind: 'model', name: '通义' }, { kind: 'rules', name: 'careful' });
  const calls = fc.array(
    fc.oneof(
      text.map((note) => call('add_note', { order_id: 'o_99812', note })),
      fc.record({
        tool: text,
        args: fc.oneof(text, fc.json({ maxDepth: 2 }), fc.constant('{ "2": 1.0, "1": 0, "__proto__": 1 }')),
      }),
    ),
    { maxLength: 3 },
  );
  const settings = fc.record({ customer: by, agent: by, lang: fc.constantFrom('en', 'zh'), prompt: text });
  const usage = fc.record({ input: fc.nat(), output: fc.nat() });
  const score = fc.record({ value: fc.constantFrom('C', 'P', 'I', 'error'), explanation: text });
  const typed = (type, parts, optional = {}) =>
    fc.record({ type: fc.constant(type), ...parts, ...optional }, { requiredKeys: ['type', ...Object.keys(parts)] });
  const event = fc.oneof(
    { weight: 3, arbitrary: typed('customer', { by, text, calls: fc.constant([]) }) },
    { weight: 6, arbitrary: typed('agent', { by, text, calls }, { usage, ms: fc.nat() }) },
    typed('customer', { by, text, calls, marker: fc.constantFrom(...MARKERS) }),
    typed('settings', { settings }),
    typed('score', {
      by,
      source: fc.constantFrom('judge', 'program'),
      scores: fc.record({ role_adherence: score, 礼貌: score }),
    }),
    typed('end', { end: fc.constantFrom(...ENDS) }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(event),
      settings,
      text,
      fc.constantFrom('shop@2', smallDomain()),
      async (events, chosen, title, domain) => {
        const run = { ...runOf(events, { title }, domain), settings: chosen, trial: 2, name: title };
        const { result } = await engine.score(run);
        const [exported] = (await importText(new TextEncoder().encode(runWriter()(run, result)))).runs;
        for (const back of [open(await linkOf(run)), exported]) {
          expect(back).toEqual({ ...run, id: back.id, claimedHash: result.hash });
          expect((await engine.score(back)).result).toEqual(result);
        }
      },
    ),
    { seed: 4, numRuns: 100 },
  );
});

test("a date and a suite's plan are in an export and not in a link, and an unplayed run is exported", async () => {
  const suite = { name: 'Refunds', total: 30, configs: ['b', 'a'], concurrency: 2, tokenBudget: 1000 };
  const played = { ...refunding, date: '2026-05-01T10:00:00.000Z', suite };
  const unplayed = { ...runOf([], {}, 'shop@2'), suite };
  const write = runWriter();
  const { runs } = await importText(write(played, (await engine.score(played)).result) + write(unplayed));
  expect(runs[0]).toMatchObject({ date: played.date, suite });
  expect(runs[1]).toEqual({ ...unplayed, id: runs[1].id });
  expect(contentOf(await linkOf(played))).not.toMatch(/Refunds|2026-05/);
});

test('a link is zlib in base64url, with no tool result, policy or opaque field', async () => {
  const events = refunding.events.with(1, {
    ...reply('', { ...call(REFUND.tool, REFUND.args), recorded: 'Logged' }),
    opaque: { reasoning: 'Private' },
  });
  const link = await linkOf({ ...refunding, events }, { step: 2, panel: 'database' });
  expect(link).toMatch(/^https:\/\/example\.org\/#run=2\.[\w-]+&step=2&panel=database$/);
  expect(JSON.parse(contentOf(link)).domain).toBe('shop@2');
  expect(contentOf(link)).not.toMatch(/Logged|Private|shipping_address|policy/);
});

test.each([
  ['under none', 'none', 'pass'],
  ['from another world', 'shop', 'error'],
])('recorded results that a score needs travel in a link and a transcript: %s', async (_, domain, verdict) => {
  const events = [
    customer('Hi'),
    reply('', { ...call('get_order', { order_id: 'A1' }), recorded: '{"id":"A1"}' }),
    reply('Done'),
    STOP,
  ];
  const run = runOf(events, { domain, actions: [], outputs: ['done'] });
  const [imported] = (await importText(JSON.stringify(toTranscript(await engine.replay(run))))).runs;
  for (const back of [open(await linkOf(run)), imported]) {
    expect(back.events[1].calls[0].recorded).toBe('{"id":"A1"}');
    expect((await engine.score(back)).result.verdict).toBe(verdict);
  }
});

describe('a damaged link', async () => {
  const link = await linkOf(refunding);
  const start = link.indexOf('=2.') + 3;

  test.each([`(${link}).`, `_${link}_`, `${link.slice(0, 90)}\r\n${link.slice(90)}`, `See ${link} for the whole run`])(
    'opens with what a chat app adds (%#)',
    (text) => {
      expect(open(text).events).toEqual(refunding.events);
    },
  );

  test('is incomplete wherever it is cut', async () => {
    for (let end = start - 2; end < link.length; end++) {
      expect((await problemOf(() => open(link.slice(0, end)))).code, `at ${end}`).toBe('link_incomplete');
    }
  });

  test('is refused wherever it is altered', async () => {
    // The last characters before the checksum may hold only padding.
    for (let at = start + 3; at < link.length - 8; at++) {
      const altered = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
      expect((await problemOf(() => open(altered))).code).toMatch(/^link_(altered|incomplete)$/);
    }
  });

  test('of a newer version is called so', async () => {
    expect(await problemOf(() => open(link.replace('=2.', '=3.')))).toEqual({ code: 'newer_version', name: '3' });
  });
});

test('a link inflates to 20 MB, and no further', async () => {
  const padded = (bytes) => deflateSync('1'.padEnd(bytes)).toString('base64url');
  expect(unpack(padded(LIMITS.linkBytes))).toBe(1);
  expect(await problemOf(() => unpack(padded(LIMITS.linkBytes + 1)))).toEqual({ code: 'link_too_large' });
});
