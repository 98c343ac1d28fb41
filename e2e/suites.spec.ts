import { judgeReply } from '../src/testing/judge.ts';
import { failures } from '../src/testing/provider.ts';
import { assistant, expect, expectAccessible, gate, refundingModel, test, user } from './support/test.ts';
import { count, finished, planModelSuite, REFUND, startModelSuite } from './support/suites.ts';

test('two agents run a part of the set, and every number opens its runs', async ({ app, visit }) => {
  await app.goTo('Suites');
  await app.press('Fraudster');
  await app.field('Trials of each scenario').fill('3');
  await app.field('Agent').selectOption('slipping');
  await app.press('Add an agent to compare');
  await expect(app.region('Run a suite')).toContainText('25 scenarios × 3 trials × 2 agents = 150 conversations');
  await app.press('Start');
  await finished(app, 150);

  const failed = Number(await count(app, 'fail').textContent());
  expect(failed).toBeGreaterThan(0);
  await expect(count(app, 'pass')).toHaveText(String(75 - failed));
  await expect(app.region('Answer')).toContainText('Careless (rules) is clearly worse than Slipping (rules)');
  await expect(app.page.locator('.reliability tbody tr')).toHaveCount(3);
  await expect(app.region('By persona').locator('tbody tr')).toHaveText([/^Fraudster/]);
  await expect(app.region('The same runs under each trajectory mode').locator('tbody tr')).toHaveCount(5);
  const overlap = await app.page.locator('.overlap td:last-child').allTextContents();
  expect(overlap.reduce((total, cell) => total + Number(cell), 0)).toBe(75);

  await count(app, 'fail').getByRole('button').click();
  await expect(app.dialog.getByRole('heading')).toHaveText(`Failed (${failed} runs)`);
  await app.dialog.getByRole('link').first().click();
  await app.expectVerdict('fail');
  await app.page.goBack();
  await app.press('Close', app.dialog);
  await app.region('Scenarios by trial').getByRole('link', { name: 'Compare' }).first().click();
  await expect(app.region('Outcome')).toContainText(/Passed.*Failed/);
  await app.page.goBack();

  expect((await app.download('CSV')).trim().split('\r\n')).toHaveLength(151);
  expect(await app.download('Markdown')).toContain('| Tries (k) | Every time (pass^k) | At least once (pass@k) |');
  const other = await visit();
  await other.pick(['suite.jsonl', await app.download('JSONL')]);
  await finished(other, 150);
  await expect(count(other, 'fail')).toHaveText(String(failed));
});

test('after a scenario is edited, Play again uses it, and the report is scored by it with no model call', async ({
  app,
  provider,
}) => {
  provider.options.respond = refundingModel;
  await startModelSuite(app, provider, { trials: 2, prices: [1000, 2000] });
  await finished(app, 2);
  await expect(count(app, 'pass')).toHaveText('2');
  await expect(app.region('Progress')).toContainText('1,000 tokens in, 100 out · cost 1.20');
  await expect(app.page.locator('.tiles')).toContainText(/Model time.*Cost1\.20 0\.6000 a run/);
  const report = app.page.url();
  await app.goTo('Scenarios');
  await app.write({ ...REFUND, outputs: ['sorry'] });
  await app.press('Save');
  await expect(app.page.getByText('Saved refund')).toBeVisible();
  await app.page.goto(report);
  await app.region('All runs').getByRole('link').first().click();
  await app.expectVerdict('pass');
  await app.press('Play again');
  await app.expectVerdict('fail');
  await app.page.goto(report);
  await app.press('Re-score');
  await expect(count(app, 'fail')).toHaveText('2');
  await expect(app.region('Progress')).toContainText('Edited scenarios were used to score 2 runs');
  expect(await app.download('Markdown')).toContain('Edited scenarios were used');
  expect(provider.requests).toHaveLength(3 * 5);
});

test('a suite is stopped, survives a reload, and resumes where each run stood', async ({ app, provider, visit }) => {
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
  await expect(app.region('Progress')).toContainText('1,300 tokens in');
  expect(await app.download('Markdown')).toContain('Unfinished: 2 of 6 runs');
  const other = await visit();
  await other.pick(['stopped.jsonl', await app.download('JSONL')]);
  await expect(other.region('Progress')).toContainText('2 of 6 runs');
  await expect(other.button('Resume')).toBeVisible();
  await other.goTo('Suites');
  await expect(other.region('Reports')).toContainText(/Stopped · 2 of 6 runs · 100.0% passed/);

  await app.connect(provider, { key: 'sk-wrong-0123456789abcdefghij' });
  await app.press('Resume');
  await expect(app.region('Progress').getByRole('alert')).toContainText(/Paused.*refused the API key/);
  await expect(count(app, 'error')).toHaveText('0');
  await expectAccessible(app.page);
  provider.options.respond = refundingModel;
  await app.connect(provider);
  await app.press('Resume');
  await finished(app, 6);
  await expect(count(app, 'pass')).toHaveText('6');
  // Two requests were dropped by Stop, and two refused for the key.
  expect(provider.requests).toHaveLength(6 * 5 + 2 + 2);
});

test('errors are not failures, and only they are retried; a rate limit only slows the suite', async ({
  app,
  provider,
}) => {
  provider.queue(
    { status: 400, body: { error: { message: 'Refused.' } } },
    failures.rateLimit(1),
    failures.rateLimit(1),
  );
  provider.options.respond = refundingModel;
  await startModelSuite(app, provider, { trials: 4 });
  await finished(app, 4);
  await expect(app.page.locator('.totals dd')).toHaveText([/^100.0%/, '3', '0', '1', '0', '2.0', /a run/]);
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
  await app.field('Token budget').clear();
  await app.field('Token budget').pressSequentially('100000');
  await app.press('Resume');
  await finished(app, 5);
  await app.page.reload();
  await expect(app.field('Token budget')).toHaveValue('100000');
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
  await app.press('Fraudster');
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

test('a report is found as it was left, and a run leads on to the next failure', async ({ app }) => {
  await app.goTo('Suites');
  await app.press('Fraudster');
  await app.field('Trials of each scenario').fill('2');
  await app.press('Add an agent to compare');
  await app.press('Start');
  await finished(app, 100);
  await app.field('Baseline').selectOption({ index: 1 });
  await app.field('Candidate').selectOption({ index: 0 });
  await app.press('Careless (rules)');
  const failed = await count(app, 'fail').textContent();
  await app.region('The same runs under each trajectory mode').getByRole('button').first().click();
  const list = app.dialog.getByRole('group');
  await list.evaluate((element) => element.scrollTo(0, 1500));
  const link = list.locator('li[data-index="34"] a');
  await expect(link).toBeInViewport();
  const place = async () => [
    await app.page.evaluate(() => Math.round(scrollY)),
    await link.getAttribute('href'),
    Math.round((await link.boundingBox()).y / 4),
  ];
  const left = await place();
  expect(left[0]).toBeGreaterThan(300);
  const expectAsLeft = async () => {
    await expect.poll(place).toEqual(left);
    await expect(app.page.locator('.totals [aria-pressed=true]')).toHaveText('Careless (rules)');
    await expect(app.page.locator('.comparison select').first()).toHaveValue('Careless (rules)');
  };

  await link.click();
  const trail = app.region('This run’s suite');
  await expect(trail).toContainText('Careful (rules), Careless (rules)');
  await app.page.goBack();
  await expectAsLeft();
  await app.page.reload();
  await expectAsLeft();

  await link.click();
  await trail.getByRole('link', { name: 'Next failure' }).click();
  await app.expectVerdict('fail');
  await expect(trail).toContainText(new RegExp(`Careless .rules. · trial [01].*Failure \\d+ of ${failed}`));
  await expectAccessible(app.page);
  await trail.getByRole('link').first().click();
  await expectAsLeft();
  await app.page.keyboard.press('Escape');
  await expect(app.page).not.toHaveURL(/list=/);
});

test('the baseline is the first agent of the plan, whichever finishes first', async ({ app, provider }) => {
  const { hold, open } = gate();
  provider.options.respond = (request) => ({ ...refundingModel(request), hold });
  await planModelSuite(app, provider, { trials: 1 });
  await app.press('Add an agent to compare');
  await app.field('Agent').last().selectOption('reference');
  await app.press('Start');
  await expect(app.region('Progress')).toContainText('1 of 2 runs');
  await expect(app.field('Baseline')).toHaveValue('gpt-4o-mini');
  open();
  await finished(app, 2);
  await expect(app.field('Baseline')).toHaveValue('gpt-4o-mini');
});

test('a double click starts one suite, which is named after its filters and can be renamed', async ({ app }) => {
  await app.goTo('Suites');
  await app.press('Fraudster');
  await app.button('Start').dblclick();
  await finished(app, 25);
  await app.goTo('Suites');
  const entries = app.page.locator('.suite-entry');
  await expect(entries).toHaveText([/ · Fraudster · Careful.*25 runs · 100.0% passed/]);
  await app.press('Rename');
  await app.field('Rename').fill('Week 3');
  await app.page.keyboard.press('Enter');
  await expect(entries).toContainText('Week 3');
  await app.page.reload();
  await expect(entries.getByRole('link')).toHaveText('Week 3');
  await app.page.goto(`${app.page.url()}/nothing`);
  await expect(app.page.getByRole('alert')).toContainText('This browser has no such suite');
});

for (const [where, prepare] of [
  ['with Web Locks', undefined],
  ['without Web Locks', (page) => page.addInitScript(() => delete Navigator.prototype.locks)],
]) {
  test(`a second tab follows a suite, limits it, and takes it over, ${where}`, async ({ visit, provider }) => {
    const { hold, open } = gate();
    provider.options.respond = (request) => ({ ...refundingModel(request), hold });
    const app = await visit(undefined, { prepare });
    await startModelSuite(app, provider, { trials: 4, concurrency: 1 });
    await provider.received(1);
    const second = await visit(app.page.url(), { context: app.page.context(), prepare });
    await expect(second.region('Progress')).toContainText('Another tab is working on this suite');
    await expect(second.button('Resume')).toBeHidden();
    await second.region('Progress').locator('summary').click();
    await second.field('Runs side by side').fill('3');
    await second.press('Apply');
    await provider.received(3);
    await app.page.close();
    open();
    await second.connect(provider);
    await second.press('Resume');
    await finished(second, 4);
    expect(provider.requests).toHaveLength(4 * 5 + 3);
  });
}

test('the form says that a judge will be called, and runs that it failed on are judged again', async ({
  app,
  provider,
}) => {
  let verdict = () => 'Looks fine to me.';
  provider.options.respond = (request) =>
    request.body.tools || request.body.messages.length > 2 ? refundingModel(request) : verdict(request);
  await planModelSuite(app, provider, { trials: 2, judge: true });
  await expect(app.page.getByLabel(/judge each conversation: 2 more requests/)).toBeChecked();
  await app.press('Start');
  await finished(app, 2);
  await expect(app.page.locator('[data-rate=withoutJudge]')).toContainText('100.0%');
  await expect(app.button('Leave the judge out')).toBeVisible();
  verdict = judgeReply;
  await app.press('Judge 2 runs again');
  await expect(count(app, 'pass')).toHaveText('2');
});

test('a mistyped model is corrected in the report, and the suite goes on', async ({ app, provider }) => {
  Object.assign(provider.options, { respond: refundingModel, models: ['gpt-4o-mini', 'gpt-4o'] });
  await planModelSuite(app, provider, { trials: 2 });
  await app.field('Model').fill('gpt-40');
  await app.press('Start');
  await app.field('Model of gpt-40').fill('gpt-4o');
  await app.press('Resume');
  await expect(count(app, 'pass')).toHaveText('2');
  await expect(app.page.getByRole('heading', { name: 'one · gpt-4o' })).toBeVisible();
});

test('the form outlives a reload and Start, and a named agent’s mistyped model is corrected', async ({
  app,
  provider,
}) => {
  Object.assign(provider.options, { respond: refundingModel, models: ['gpt-4o-mini', 'gpt-4o'] });
  await planModelSuite(app, provider, { trials: 2 });
  const prompt = app.region('Run a suite').locator('textarea');
  await app.field('Model').fill('gpt-4o-min');
  await app.field('Name in the report').fill('Shorter');
  await prompt.fill('Be brief.');
  await app.button('Add an agent to compare').dblclick();
  await app.field('Model').nth(1).fill('gpt-4o-mini');
  await app.page.reload();
  await expect(prompt).toHaveCount(2);
  await app.connect(provider);
  await app.press('Start');
  await expect(app.region('Progress').getByRole('textbox')).toHaveCount(1);
  await app.field('Model of Shorter').fill('gpt-4o');
  await app.press('Resume');
  await finished(app, 4);
  await expect(count(app, 'pass')).toHaveText('2');

  await app.goTo('Suites');
  await expect(prompt.first()).toHaveValue('Be brief.');
  await app.field('Set', app.region('Run a suite')).selectOption('library');
  await expect(prompt.first()).toHaveValue(/library/);
});

test('a reload while an import is replayed leaves the suite whole, and it goes on unasked', async ({ app }) => {
  const log = { scenario: { id: 'log', outputs: ['done'] }, messages: [user('Go'), assistant('Done')] };
  await app.pick(['logs.json', JSON.stringify(Array(600).fill(log))]);
  await app.page.waitForURL(/suites\//);
  await app.page.reload();
  await finished(app, '600 of 600');
  await expect(count(app, 'pass')).toHaveText('600');
});

test('a reload while a suite is being stored leaves all of it or none', async ({ app }) => {
  await app.goTo('Suites');
  await app.field('Trials of each scenario').fill('20');
  // The reload is asked for in the middle of the writing, however fast that is.
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (String(key).endsWith('.0000500')) location.reload();
      return put.call(this, value, key);
    };
  });
  const asked = app.page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([app.page.waitForEvent('load'), asked, app.button('Start').click({ noWaitAfter: true })]);
  const { suites, runs } = JSON.parse(await app.stored()).tables;
  const stored = Object.values(runs).filter(({ origin }) => origin === 'suite');
  expect([
    [0, 0],
    [1, 2000],
  ]).toContainEqual([Object.keys(suites).length, stored.length]);
});
