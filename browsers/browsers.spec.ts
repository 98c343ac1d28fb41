import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { linkTo, scoreLog } from '../dist/index.js';
import { ENDLESS, hashPart, hotel, playInNode, STAMP } from '../e2e/support/hotel.ts';
import { KEY, refundingModel } from '../e2e/support/test.ts';
import { PHONE, test } from './test.ts';

const expectVerdict = (tab, verdict) => tab.see(`.verdict[data-verdict=${verdict}]`);
const hashOf = (tab) => tab.run(() => document.querySelector('[data-hash=now]').title);

async function playFirst(tab) {
  await tab.click('.welcome .primary');
  await expectVerdict(tab, 'fail');
  await tab.expect('main').toContain('Play again');
}

test('a run is played, and its link verifies', async ({ start }) => {
  const tab = await start();
  await playFirst(tab);
  const hash = await hashOf(tab);
  await tab.press('Share');
  await tab.expect('dialog [readonly]', 'value').toContain('#run=');
  const reader = await start(await tab.run(() => document.querySelector('dialog [readonly]').value), PHONE);
  await reader.see('[data-verified=true]');
  await expectVerdict(reader, 'fail');
  expect(await hashOf(reader)).toBe(hash);
});

test('a run is still there after the browser is restarted', async ({ start }) => {
  const before = await start();
  await playFirst(before);
  const hash = await hashOf(before);
  await before.press('Runs');
  await before.see('.run-row');
  const after = await start('#/runs');
  await after.click('.run-row a');
  await expectVerdict(after, 'fail');
  expect(await hashOf(after)).toBe(hash);
});

test('a script is typed in the editor, checked and tried', async ({ start }) => {
  const tab = await start();
  await tab.drop('hotel.json', JSON.stringify(hotel(STAMP)));
  await tab.press('Edit tools');
  await tab.expect('.monaco-editor .view-lines').toContain('Math.random()');
  await tab.click('.monaco');
  await tab.keys('a', { control: true });
  await tab.keys('it => it.room * ');
  await tab.expect('.problems').toContain('SyntaxError');
  await tab.keys('15');
  await tab.expect('.problems').toBe('');
  await tab.type('.tool-form [name=room]', '823');
  await tab.press('Call');
  await tab.expect('main').toContain('12345');
});

test('the JSON editor’s worker marks a fault', async ({ start }) => {
  const tab = await start();
  await tab.drop('hotel.json', JSON.stringify(hotel(STAMP)));
  await tab.expect('.monaco-editor .view-lines').toContain('hotel');
  await tab.click('.monaco');
  await tab.keys('a', { control: true });
  await tab.keys('nul');
  await tab.see('.problems [data-code=bad_json]');
  await tab.see('.squiggly-error');
});

for (const now of ['2026-03-01T23:30:00Z', '2026-03-01 23:30:00+0800'])
  test(`a script’s run from Node has the same hash, at ${now}`, async ({ start }) => {
    const run = await playInNode(STAMP, { now });
    const tab = await start(hashPart(await linkTo(run)));
    await tab.see('[data-verified=true]');
    await expectVerdict(tab, 'pass');
    expect(await hashOf(tab)).toContain(run.hash);
  });

test('a script with no end is stopped as in Node', async ({ start }) => {
  const tab = await start();
  for (const { body, sentence } of ENDLESS) {
    await tab.open(
      await tab.run(
        (hash) => new URL(hash, location).href,
        hashPart(await linkTo(await playInNode(`() => { ${body} }`))),
      ),
    );
    await tab.expect('main').toContain(sentence);
  }
});

test('a lesson is finished at a phone’s size', async ({ start }) => {
  const tab = await start('#/learn/said-not-done', PHONE);
  await tab.click('.option');
  await tab.click('.scores li:has([data-path]) .finding, .scores li .finding');
  await tab.press('Next');
  await tab.call('refund_order', { order_id: 'o_99812', amount: 199 });
  await tab.say('I have refunded 199.');
  await tab.press('Next');
  await tab.see('[data-finished=true]');
  expect(await tab.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});

test('a customer calls a tool of their own', async ({ start }) => {
  const tab = await start();
  await tab.click('.scenario-button');
  await tab.click('dialog [data-key="router.en.frozen"]');
  await tab.expect('.panel.status').toContain('red');
  await tab.choose('select', 'person', 'Agent');
  await tab.choose('select', 'person', 'Customer');
  await tab.call('restart_router');
  await tab.expect('.conversation .call:has([data-side=customer])').toContain('restart_router');
  await tab.expect('.panel.status').toContain('green');
});

test('a model’s reply is streamed', async ({ start, provider }) => {
  provider.options.respond = refundingModel;
  const tab = await start();
  await tab.click('[data-opens=models]');
  await tab.choose('dialog select', 'custom', 'Provider');
  for (const [name, text] of [
    ['Base URL', provider.baseUrl],
    ['API key', KEY],
    ['Model', 'gpt-4o-mini'],
  ]) {
    await tab.click('dialog input', name);
    await tab.keys('a', { control: true });
    await tab.keys(text);
  }
  await tab.press('Done');
  await tab.choose('select', 'model', 'Agent');
  await tab.choose('select', 'person', 'Customer');
  await tab.say('Refund o_99812.');
  await tab.expect('.conversation .agent strong').toBe('¥199');
});

test('a large import is spread over workers, and scores as in Node', async ({ start }) => {
  const COPIES = 2;
  const logs = readFileSync('fixtures/labelled.en.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ scenario, messages }) => `${JSON.stringify({ scenario, messages })}\n`)
    .join('');
  const tab = await start();
  await tab.see('.welcome');
  await tab.run(() => {
    window.started = [];
    window.Worker = new Proxy(Worker, {
      construct: (Real, [url, options]) => (window.started.push(options.name), new Real(url, options)),
    });
  });
  await tab.drop('logs.jsonl', logs.repeat(COPIES));
  await tab.see('[data-finished=true]');
  const file = test.info().outputPath('logs.jsonl');
  writeFileSync(file, logs);
  const failed = (await scoreLog({ path: file })).filter(({ verdict }) => verdict === 'fail').length;
  await tab.expect('.tiles [data-verdict=fail] dd').toContain(String(failed * COPIES));
  expect(await tab.run(() => window.started)).toContain('engine');
});
