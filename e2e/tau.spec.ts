import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tauDir } from '../src/testing/tau.ts';
import { count, finished } from './support/suites.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { serveUpstream } from './support/upstream.ts';

test.skip(!tauDir, "tau-bench's data is absent; set TAU_DATA");

test('upstream’s runs are fetched, replayed, explained, compared, shared and forked', async ({ visit, provider }) => {
  const app = await visit('#/suites', { prepare: serveUpstream });
  await app.press('Fetch tau-bench’s GPT-4o runs');
  await finished(app, 200);
  await expect(count(app, 'pass')).toHaveText('84');
  await expect(app.page.locator('.recorded')).toContainText('in 200 of 200 runs');
  await expect(app.page.locator('.reliability tbody td:nth-child(2)')).toHaveText(['0.420', '0.273', '0.220', '0.200']);
  await expect(app.region('Failures by cause')).toContainText('A write is missing · cancel_reservation · status');
  await app.press('Check the tasks');
  await expect(app.dialog).toContainText('Checked 50 scenarios');
  await expect(app.dialog).toContainText('An idle agent passes: 19 of 50');
  await app.press('Close', app.dialog);
  await app.region('Scenarios by trial').getByRole('link', { name: 'Compare' }).first().click();
  await expect(app.region('End states').locator('.differs').first()).toContainText('reservations · ');
  await app.page.goBack();

  await app.region('All runs').getByRole('link').first().click();
  await expect(app.page.locator('.verdict-text')).toContainText(
    'The nonfree baggages of HATHAT is 1, and should be 0.',
  );
  await expect(app.page.locator('.provenance')).toContainText('recorded the reward 0: ours agrees');
  await app.page.locator('.verdict-text .finding').first().click();
  await expect(app.page.locator('.call.selected')).toContainText('book_reservation');
  await expect(app.page.locator('.delta tr.selected')).toContainText('nonfree_baggages');

  const reader = await visit(await app.link(), { prepare: serveUpstream, locale: 'zh-CN' });
  await expect(reader.button('从 GitHub 获取')).toBeVisible();
  expect(reader.requests.filter((url) => url.includes('github'))).toEqual([]);
  await expectAccessible(reader.page);
  await reader.press('从 GitHub 获取');
  await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  await expectAccessible(reader.page);

  const [{ info }] = JSON.parse(readFileSync(join(tauDir, 'runs/gpt-4o-airline.json'), 'utf8'));
  const [{ name, kwargs }] = info.task.actions;
  provider.queue({ calls: [{ name, args: kwargs }] }, 'Booked.', '###STOP###');
  await app.connect(provider);
  await app.page.getByRole('button', { name: /Broke at/ }).click();
  await app.press(`Fork at step ${await app.field('Rewind').inputValue()}`);
  await expect(app.field('Customer', app.dialog)).toHaveValue('model');
  await app.press('Redo this message');
  await app.expectVerdict('pass');
  expect(provider.requests[2].body.messages[0].content).toContain(info.task.instruction);
});

test('a dropped result file asks for its data once, refuses an altered file, and its tasks can be played afresh', async ({
  app,
}) => {
  const retail = (name) => join(tauDir, 'retail', name);
  await app.pick(join(tauDir, 'runs/community-retail.json'));
  await expect(app.dialog).toContainText('The data of tau-retail is needed');
  const input = app.dialog.locator('input[type=file]:not([webkitdirectory])');
  await input.setInputFiles({ name: 'users.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(app.dialog).toContainText('users.json has been altered');
  await input.setInputFiles(join(tauDir, 'airline/wiki.md'));
  await expect(app.dialog).toContainText('Those files are tau-airline’s');
  await expectAccessible(app.page);
  await input.setInputFiles(['orders.json', 'products.json', 'users.json', 'wiki.md'].map(retail));
  await finished(app, 100);
  await expect(count(app, 'pass')).toHaveText('73');

  await app.page.reload();
  await app.press('Play afresh');
  await app.field('Agent').selectOption('reference');
  await app.press('Start');
  await expect(app.page.getByRole('heading', { name: /Reference/ })).toBeVisible();
  await finished(app, 100);
  await expect(count(app, 'pass')).toHaveText('100');

  await app.goTo('Playground');
  await app.scenario.click();
  await app.dialog.locator('[data-key]', { has: app.page.getByText('0', { exact: true }) }).click();
  await expect(app.scenario).toContainText('You are Yusuf');
  await app.choose({ agent: 'person', customer: 'person' });
  await app.say('Hello');
  await app.call('get_order_details', { order_id: '#W2378156' });
  await app.page.locator('.call summary').click();
  await expect(app.page.locator('.call pre')).toContainText('yusuf_rossi_9620');
});
