import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tau2Dir } from '../src/testing/tau.ts';
import { results, simulation } from '../src/testing/tau2-files.ts';
import { count, finished } from './support/suites.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { serveUpstream } from './support/upstream.ts';

test('a voice file and another domain are refused by name', async ({ app }) => {
  await app.pick(
    ['voice.json', JSON.stringify(results([simulation()], { audio_native_config: {} }))],
    ['bank.json', JSON.stringify(results([simulation()], { domain: 'banking_knowledge' }))],
  );
  await expect(app.dialog).toContainText('This is a voice run');
  await expect(app.dialog).toContainText('The domain banking_knowledge cannot be replayed');
});

test.describe(() => {
  test.skip(!tau2Dir, "tau2-bench's data is absent; set TAU2_DATA");

  const at = (name) => join(tau2Dir, name);
  const fetchData = (app) => app.page.getByRole('button', { name: /from GitHub/ }).click();
  const part = (app, name) => app.region('Checks').locator(`[data-part=${name}]`);

  test('a telecom file is dropped, and a failure is explained, forked with a model on both sides and shared', async ({
    visit,
    provider,
  }) => {
    const app = await visit('#/suites', { prepare: serveUpstream });
    await app.connect(provider);
    await app.drop('telecom.json', readFileSync(at('runs/telecom-gpt-4.1.json'), 'utf8'));
    await fetchData(app);
    await finished(app, 40);
    await expect(count(app, 'pass')).toHaveText('18');
    await expect(app.page.locator('.recorded')).toContainText('in 40 of 40 runs');
    await expect(app.region('Parts of the reward').locator('[data-part=assertions] td')).toHaveText([
      '20/40',
      '20/40',
      '0',
    ]);
    await expect(app.region('Failures by cause')).toContainText('the phone can send picture messages');
    await expectAccessible(app.page);

    const cause = app
      .region('Failures by cause')
      .locator('tr', { hasText: 'Never got the customer to use toggle_roaming' });
    await cause.getByRole('button').click();
    await app.dialog.getByRole('link', { name: /mms issue: break apn mms setting, user abroad/ }).click();
    await app.expectVerdict('fail');
    await expect(app.page.locator('.verdict-text')).toContainText('Not true: ');
    await expect(app.region('Checks')).toContainText('The “roaming enabled” setting of device is still false');
    await expect(part(app, 'assertions').locator('td')).toHaveText(['fails', 'fails']);
    await expectAccessible(app.page);
    const recorded = await app.link();

    provider.queue(
      'Please switch data roaming on.',
      { calls: [{ name: 'toggle_roaming', args: {} }] },
      'It works. ###STOP###',
    );
    const reply = app.conversation.locator('li.agent').last();
    await reply.hover();
    await reply.getByRole('button', { name: /^Fork/ }).click();
    await expect(app.field('Agent', app.dialog)).toHaveValue('model');
    await expect(app.field('Customer', app.dialog)).toHaveValue('model');
    await app.press('Redo this message');
    await app.expectVerdict('pass');
    const offered = provider.requests.map(({ body }) =>
      body.tools.some((tool) => tool.function.name === 'toggle_roaming'),
    );
    expect(offered).toEqual([false, true, true]);
    await expect(app.conversation.locator('li.customer').nth(-2)).toContainText('toggle_roaming');
    await expect(part(app, 'assertions')).toHaveCount(0);

    const reader = await visit(await app.link(), { prepare: serveUpstream });
    await fetchData(reader);
    await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
    expect(await reader.outcome()).toEqual(await app.outcome());
    await reader.page.goto(recorded);
    await expect(part(reader, 'assertions')).toHaveAttribute('data-agrees', 'true');
    await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  });

  test('a run’s folder is read when dropped, picked, or given as its files, and one that lacks a file says so', async ({
    visit,
  }) => {
    const app = await visit('#/suites', { prepare: serveUpstream });
    const folder = at('runs/airline-1.0-folder');
    const simulations = readdirSync(join(folder, 'simulations')).map((name) => join(folder, 'simulations', name));
    await app.press('Import', app.page.locator('header'));
    await app.dialog.locator('input[webkitdirectory]').setInputFiles(folder);
    await fetchData(app);
    await finished(app, 5);
    await expect(app.page.getByRole('heading', { name: 'airline-1.0-folder' })).toBeVisible();

    await app.pick(join(folder, 'results.json'), ...simulations.slice(1));
    await expect(app.dialog).toContainText('is in the index, and is missing');
    await app.press('Close', app.dialog);
    await finished(app, 4);

    const browser = await app.page.context().newCDPSession(app.page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    await finished(app, 5);
    await app
      .region('All runs')
      .getByRole('link', { name: /cut short/ })
      .click();
    await expect(app.page.locator('.end-line')).toContainText('it reached the limit on steps');
  });

  test('tasks are a set with their splits as tags, which can be checked and played solo', async ({ visit }) => {
    const app = await visit('#/suites', { prepare: serveUpstream });
    await app.pick(at('telecom/tasks.json'), at('telecom/split_tasks.json'));
    await fetchData(app);
    await expect(app.region('Strength')).toContainText('An idle agent does not pass');
    await app.press('Copy for solo play');
    await expect(app.page.getByText('tau2-telecom tasks (solo)').first()).toBeAttached();
    await app.goTo('Suites');
    await app.field('Set', app.region('Run a suite')).selectOption('own.tau2-telecom tasks (solo)');
    await app.field('Agent').selectOption('reference');
    await app.press('Start');
    await finished(app, 114);
    await expect(count(app, 'pass')).toHaveText('114');
    await expect(app.region('By tag').getByRole('row', { name: /^test / })).toContainText('40');
  });
});
