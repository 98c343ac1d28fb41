import { failures } from '../src/testing/provider.ts';
import { assistant, expect, gate, refundingModel, test, user } from './support/test.ts';
import { count, finished, startModelSuite } from './support/suites.ts';

test('two agents run a part of the set, and every number opens its runs', async ({ app, visit }) => {
  await app.goTo('Suites');
  await app.press('D');
  await app.field('Trials of each scenario').fill('3');
  await app.field('Agent').selectOption('slipping');
  await app.press('Add an agent to compare');
  await expect(app.region('Run a suite')).toContainText('25 scenarios × 3 trials × 2 agents = 150 conversations');
  await app.press('Start');
  await finished(app, 150);

  const failed = Number(await count(app, 'fail').textContent());
  expect(failed).toBeGreaterThan(0);
  await expect(count(app, 'pass')).toHaveText(String(75 - failed));
  await expect(app.page.locator('.comparison')).toContainText('leaves out zero');
  await expect(app.page.locator('.reliability tbody tr')).toHaveCount(3);
  await expect(app.region('By persona').locator('tbody tr')).toHaveText([/^D/]);
  await expect(app.region('The same runs under each trajectory mode').locator('tbody tr')).toHaveCount(5);
  const overlap = await app.page.locator('.overlap td:last-child').allTextContents();
  expect(overlap.reduce((total, cell) => total + Number(cell), 0)).toBe(75);

  await count(app, 'fail').getByRole('button').click();
  await expect(app.dialog.getByRole('heading')).toHaveText(`Failed (${failed} runs)`);
  await app.dialog.getByRole('link').first().click();
  await app.expectVerdict('fail');
  await app.page.goBack();
  await app.region('Scenarios by trial').getByRole('link', { name: 'Compare' }).first().click();
  await expect(app.region('Outcome')).toContainText(/Passed.*Failed/);
  await app.page.goBack();

  expect((await app.download('CSV')).trim().split('\r\n')).toHaveLength(151);
  expect(await app.download('Markdown')).toContain('| k | pass^k | pass@k |');
  const other = await visit();
  await other.pick(['suite.jsonl', await app.download('JSONL')]);
  await finished(other, 150);
  await expect(count(other, 'fail')).toHaveText(String(failed));
});

test('after a scenario is edited, the report is scored again with no model call', async ({ app, provider }) => {
  provider.options.respond = refundingModel;
  await startModelSuite(app, provider, { trials: 2, prices: [1000, 2000] });
  await finished(app, 2);
  await expect(count(app, 'pass')).toHaveText('2');
  await expect(app.region('Progress')).toContainText('1,000 tokens in, 100 out · cost 1.20');
  const report = app.page.url();
  await app.goTo('Scenarios');
  await app.write({ id: 'refund', outputs: ['sorry'] });
  await app.press('Save');
  await expect(app.page.getByText('Saved refund')).toBeVisible();
  await app.page.goto(report);
  await app.press('Re-score');
  await expect(count(app, 'fail')).toHaveText('2');
  expect(provider.requests).toHaveLength(10);
});

test('a suite is stopped, survives a reload, and resumes where each run stood', async ({ app, provider }) => {
  provider.options.respond = (request) => ({
    ...refundingModel(request),
    hold: provider.requests.length > 13 ? gate().hold : undefined,
  });
  await startModelSuite(app, provider, { trials: 6, concurrency: 2 });
  await provider.received(15);
  await expect(app.region('Progress')).toContainText(/about \d+ (s|min) left/);
  expect(provider.load.peak).toBe(2);
  await app.press('Stop');
  await expect(app.button('Resume')).toBeVisible();
  await app.page.reload();
  provider.options.respond = refundingModel;
  await app.connect(provider);
  await app.press('Resume');
  await finished(app, 6);
  await expect(count(app, 'pass')).toHaveText('6');
  expect(provider.requests).toHaveLength(6 * 5 + 2);
});

test('errors are not failures, and only they are retried; a rate limit only slows the suite', async ({
  app,
  provider,
}) => {
  provider.queue(failures.noCredit(), failures.rateLimit(1), failures.rateLimit(1));
  provider.options.respond = refundingModel;
  await startModelSuite(app, provider, { trials: 4 });
  await finished(app, 4);
  await expect(app.page.locator('.headline dd')).toHaveText([/^100.0%/, '3', '0', '1', '0', '2.0']);
  const before = provider.requests.length;
  await app.press('Retry 1 error');
  await expect(count(app, 'pass')).toHaveText('4');
  expect(provider.requests).toHaveLength(before + 5);
});

test('a token budget stops a suite, and a higher one lets it go on', async ({ app, provider }) => {
  provider.options.respond = refundingModel;
  await startModelSuite(app, provider, { trials: 5, concurrency: 1, budget: 1000 });
  await expect(app.region('Progress')).toContainText('The token budget is spent');
  await expect(app.region('Progress')).toContainText('2 of 5 runs');
  await app.field('Token budget').fill('9000');
  await app.press('Resume');
  await finished(app, 5);
});

test('a report with many tags says how many it has not listed, and shows them', async ({ app }) => {
  const logs = Array.from({ length: 70 }, (_, index) => ({
    scenario: { id: `s${index}`, tags: [`t${index}`], outputs: ['done'] },
    messages: [user('Go'), assistant('Done')],
  }));
  await app.pick(['logs.json', JSON.stringify(logs)]);
  await finished(app, 70);
  await expect(app.region('By tag').locator('tbody tr')).toHaveCount(60);
  await app.press('Show more (10 left)');
  await expect(app.region('By tag').locator('tbody tr')).toHaveCount(70);
});

test('a deleted suite’s runs are removed, though the tab closed while it could be undone', async ({ app }) => {
  await app.goTo('Suites');
  await app.press('D');
  await app.press('Start');
  await finished(app, 25);
  await app.goTo('Suites');
  await app.press('Delete');
  await expect(app.button('Undo')).toBeVisible();
  await app.page.reload();
  await expect(app.region('Reports')).toContainText('None yet');
  expect(await app.stored()).toContain('"trial":0');
  await app.page.clock.setFixedTime(Date.now() + 60_000);
  await app.page.reload();
  await expect.poll(() => app.stored()).not.toContain('"trial":0');
});
