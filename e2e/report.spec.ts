import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { finished, planModelSuite } from './support/suites.ts';
import { assistant, expect, expectAccessible, refundingModel, test, toolCall, user } from './support/test.ts';

test('named agents are compared by their prompts, cost and time', async ({ app, provider }) => {
  provider.options.respond = (request) =>
    request.body.messages[0].content.includes('Never') ? { text: 'No.' } : refundingModel(request);
  await planModelSuite(app, provider, { trials: 1, prices: [1000, 2000] });
  await app.field('Name in the report').fill('First');
  await app.press('Add an agent to compare');
  await app.field('Name in the report').last().fill('Second');
  const prompts = app.page.locator('.config textarea');
  await prompts.first().fill('Always refund.');
  await prompts.last().fill('Never refund.');
  await app.press('Start');
  await finished(app, 2);
  await expect(app.region('Answer')).toContainText('Second and First share only 1 scored scenario, too few to tell');
  await expect(app.page.locator('.agents tbody tr')).toHaveText([
    /First.*gpt-4o-mini.*100.0%.*0.6000.* s/,
    /Second.*0.0%.*0.3600.* s/,
  ]);
  await expect(app.page.locator('.prompt-diff :is(del, ins)')).toHaveText(['Always', 'Never']);
  await expect(app.region('Scenarios by agent').getByRole('button')).toHaveText(['1/1', '0/1']);
  await expectAccessible(app.page);
  expect(await app.download('Markdown')).toContain('{+Never+} refund.');
  expect(await app.download('Save the report')).toContain('<del>Always</del><ins>Never</ins>');
});

test('the grid opens any pair in Compare, and Back finds it as it was left', async ({ app }) => {
  await app.goTo('Suites');
  await expect(app.button('Refund')).toBeHidden();
  await app.press('Fraudster');
  await app.press('Add an agent to compare');
  await app.press('Add an agent to compare');
  await app.field('Agent').nth(1).selectOption('reference');
  await app.press('Start');
  await finished(app, 75);
  await expect(app.page.locator('.answer')).toHaveText(
    /^Compared with Careful .rules.: .*Careless .rules. is clearly worse/,
  );
  await app.field('Candidate').selectOption('Careless (rules)');
  const grid = app.region('Scenarios by agent').getByRole('group');
  await grid.evaluate((element) => element.scrollTo(0, 200));
  const link = grid.locator('li[data-index="8"] a');
  await link.scrollIntoViewIfNeeded();
  const place = async () => [await link.getAttribute('href'), Math.round((await link.boundingBox()).y / 4)];
  const left = await place();
  await link.click();
  await expect(app.page.locator('.side-card')).toHaveText([/Careful.*Passed.*Nothing went wrong/, /Careless.*Failed/]);
  await expect(app.page.locator('.side-card').last().locator('p').first()).toHaveText(/\w \w+ .*\.$/);
  await expectAccessible(app.page);
  await app.press('Back');
  await expect.poll(place).toEqual(left);
  await grid.locator('li[data-index="8"] button').last().click();
  await expect(app.dialog.getByRole('link')).toHaveText([/Failed.*Careless/]);
});

test('the saved report opens offline, asks for nothing, and keeps users’ text as text', async ({
  app,
  visit,
}, info) => {
  const marked = (field) => `</title></pre>"'><img src=${field}><script>document.title='${field}'</script>`;
  const log = (said) => ({
    scenario: {
      id: marked('id'),
      title: marked('title'),
      tags: [marked('tag')],
      scenario: { persona: marked('persona') },
      outputs: ['done', '<img src=output>'],
    },
    messages: [user(marked('customer')), toolCall(marked('tool'), { order_id: marked('args') }), assistant(said)],
  });
  await app.pick(['logs.json', JSON.stringify(Array.from({ length: 22 }, (_, index) => log(marked(`reply${index}`))))]);
  await finished(app, 22);
  const runs = (await app.download('JSONL'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const configs = [marked('first'), marked('second')];
  for (const [index, run] of runs.entries()) {
    run.config = configs[index % 2];
    run.suite = { ...run.suite, name: marked('suite'), configs };
    Object.assign(run.settings, {
      agent: { kind: 'model', name: marked('model') },
      prompt: marked(`prompt${index % 2}`),
    });
    run.events[0].note = marked('note');
  }
  const other = await visit();
  await other.pick(['marked.jsonl', runs.map((run) => JSON.stringify(run)).join('\n')]);
  await finished(other, 22);
  await expect(other.page.locator('.answer')).toContainText(marked('second'));
  await expect(other.page.locator('main img')).toHaveCount(0);
  const file = info.outputPath('report.html');
  writeFileSync(file, await other.download('Save the report'));

  const address = pathToFileURL(file).href;
  const { page, requests } = await visit(address, { offline: true, viewport: { width: 390, height: 844 } });
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await expect(page).toHaveTitle(`${marked('suite')} · Rehearsal report`);
  await expect(page.locator('img, script')).toHaveCount(0);
  const fields = ['id', 'title', 'tag', 'customer', 'tool', 'first', 'second', 'suite', 'model', 'note'];
  for (const field of fields) await expect(page.locator('main')).toContainText(marked(field));
  for (const field of ['args', 'output', 'persona'])
    await expect(page.locator('main')).toContainText(`<img src=${field}>`);
  await expect(page.locator('.diff')).toContainText('<script>');
  await expect(page.locator('.talk')).toHaveCount(22);
  await expect(page.locator('.note')).toHaveCount(22);
  await expect(page.locator('.curves')).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await page.locator('table').evaluateAll((all) => all.filter((table) => table.scrollWidth > 390).length)).toBe(
    0,
  );
  expect(requests).toEqual([address]);
  await expectAccessible(page);
});

test('with no runs, Runs offers ways to make one', async ({ visit }) => {
  const app = await visit('#/runs');
  await expectAccessible(app.page);
  await app.page.getByRole('link', { name: /^Play a scenario/ }).click();
  await expect(app.hash()).toHaveAttribute('title', /./);
});
