import { judgeReply } from '../src/testing/judge.ts';
import { failures } from '../src/testing/provider.ts';
import { expect, gate, KEY, refundingModel, test } from './support/test.ts';

const rows = (app) => app.page.locator('.run-row');
const box = (app) => app.field('Type as the customer…');

async function changeSetting(app, label, value) {
  await app.press('Prompt and settings');
  await app.field(label).fill(value);
  await app.press('Done');
}

test('an edited prompt and a chosen agent outlive a reload and Back, and are what is sent', async ({
  app,
  provider,
}) => {
  provider.options.respond = refundingModel;
  await app.connect(provider);
  await app.choose({ scenario: 'A-01', agent: 'model' });
  await changeSetting(app, 'The agent’s system prompt', 'Be brief.');
  await app.page.reload();
  await app.choose({ scenario: 'A-02' });
  await app.page.goBack();
  await expect(app.scenario).toHaveAttribute('data-scenario', 'A-01');
  await expect(app.field('Agent')).toHaveValue('model');
  await app.connect(provider);
  await app.play({}, 'pass');
  expect(provider.requests[0].body.messages[0].content).toMatch(/^Be brief\.\n/);
});

test('an override is shown and can be cleared, and stays with its scenario', async ({ app }) => {
  const chip = app.button('Clear “Most turns: 2”');
  await changeSetting(app, 'Most turns', '2');
  await chip.click();
  await expect(chip).toBeHidden();
  await changeSetting(app, 'Most turns', '2');
  await app.play({ scenario: 'A-08', agent: 'careful' }, 'pass');
  await expect(chip).toBeHidden();
});

test('a person who is out of turns is told, keeps the text, and can go on', async ({ app }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careful' });
  await changeSetting(app, 'Most turns', '1');
  await app.say('Hello');
  await expect(app.page.getByText('has used its 1 turn')).toBeVisible();
  await box(app).fill('One more thing');
  await box(app).press('Enter');
  await app.press('Allow 4 more');
  await app.press('Send');
  await expect(app.messages.nth(2)).toContainText('One more thing');
  await expect(box(app)).toHaveValue('');
});

test('no pass is shown before the judge answers, and one that fails can be asked again', async ({ app, provider }) => {
  await app.connect(provider);
  await app.press('Show all scorers');
  await app.press('Choose one');
  await app.page.getByLabel('judge each run').check();
  await app.press('Done');
  const answer = gate();
  provider.options.respond = (request) =>
    provider.requests.length > 1 ? judgeReply(request) : answer.hold.then(() => failures.wrongKey('key'));
  await app.choose({ scenario: 'A-01', agent: 'careful' });
  await app.press('Play');
  await provider.received(1);
  await expect(app.page.locator('.verdict')).toHaveText(/Awaiting the judge/);
  answer.open();
  await app.expectVerdict('error');
  await expect(app.page.getByText('Broke at')).toBeHidden();
  await app.press('Judge again');
  await app.expectVerdict('pass');
});

test('after a provider’s error the checks stay pending, and the box says why it cannot send', async ({
  app,
  provider,
}) => {
  provider.queue(failures.wrongKey('key'));
  await app.connect(provider);
  await app.choose({ scenario: 'A-01', agent: 'model' });
  await app.press('Play');
  await app.expectVerdict('error');
  await expect(app.page.locator('.composer')).toContainText('Resume the run before you send');
  await expect(app.page.locator('.lanes [data-standing=pending]').first()).toBeVisible();
  await expect(app.page.locator('.panels :is([data-status=broken], .at-fault)')).toHaveCount(0);
});

test('sending after a rewind scrolls to the new message', async ({ app }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careful' });
  for (let turn = 1; turn <= 5; turn++) await app.say(`Hello ${turn}`);
  await expect(app.messages).toHaveCount(10);
  await app.field('Rewind').press('Home');
  await expect(app.messages.last()).not.toBeInViewport();
  await app.say('The last one');
  await expect(app.messages).toHaveCount(12);
  await expect(app.messages.last()).toBeInViewport();
});

test('a link stays a link until it is kept, and is kept once', async ({ app, visit }) => {
  await app.play({}, 'fail');
  const reader = await visit(await app.link());
  await reader.expectVerdict('fail');
  await reader.goTo('Runs');
  await reader.goTo('Playground');
  await expect(reader.page).toHaveURL(/#run=/);
  await reader.button('Keep a copy').dblclick();
  await expect(reader.button('Keep a copy')).toBeHidden();

  await reader.press('Fork at step 7');
  await reader.field('Message').fill('Something else');
  await expect(reader.button('Redo this message')).toBeDisabled();
  await reader.press('Go on from this message');
  await expect(reader.page).toHaveURL(/#\/play\//);
  await expect(reader.button('Play again')).toBeVisible();
  await reader.page.reload();
  await reader.page.getByRole('link', { name: 'Compare with the original' }).click();
  await expect(reader.region('Conversation')).toContainText('first part at step 7');
  await reader.goTo('Runs');
  await expect(rows(reader)).toHaveCount(2);
});

test('a comparison comes back when its run is brought back', async ({ app }) => {
  await app.play({}, 'fail');
  await app.play({ agent: 'careful' }, 'pass');
  await app.goTo('Runs');
  await expect(rows(app)).toHaveCount(2);
  for (const row of await rows(app).all()) await row.getByRole('checkbox').check();
  await app.press('Compare');
  await app.page.goBack();
  await expect(rows(app).getByRole('checkbox', { checked: true })).toHaveCount(2);
  await app.press('Delete', rows(app).first());
  await expect(rows(app)).toHaveCount(1);
  await app.page.goForward();
  await expect(app.page.getByRole('alert')).toContainText('not stored');
  await app.press('Undo');
  await expect(app.region('Outcome')).toBeVisible();
});

test('a search survives Back, finds tools and unfinished runs, and hides its ticks', async ({ app }) => {
  await app.play({}, 'fail');
  await app.choose({ scenario: 'A-01' });
  await app.press('Step');
  await expect(app.messages).toHaveCount(1);
  await app.goTo('Runs');
  await app.field('Search').fill('refund_order');
  await expect(rows(app)).toHaveText([/L2-029/]);
  await rows(app).getByRole('link').click();
  await app.expectVerdict('fail');
  await app.page.goBack();
  await expect(app.field('Search')).toHaveValue('refund_order');
  await rows(app).getByRole('checkbox').check();
  await app.field('Search').fill('unfinished');
  await expect(rows(app)).toHaveText([/A-01/]);
  await rows(app).getByRole('checkbox').check();
  await app.press('Delete 1');
  await app.field('Search').fill('');
  await expect(rows(app)).toHaveText([/L2-029/]);
});

test('pasted text with a typo, and SQL that has not run, are still there', async ({ app }) => {
  await app.press('Import');
  await app.dialog.getByRole('textbox').fill('{"messages": [');
  await app.press('Import the text');
  await expect(app.dialog.getByRole('alert')).toBeVisible();
  await app.press('Close', app.dialog);
  await app.press('Import');
  await expect(app.dialog.getByRole('textbox')).toHaveValue('{"messages": [');
  await app.press('Close', app.dialog);

  await app.press('SQL');
  await app.write('SELECT 4242');
  await app.dialog.locator('.chip').first().click();
  await app.dialog.locator('.chip').nth(1).click();
  await expect(app.dialog.locator('.monaco')).toContainText('4242');
});

test('the browser is asked to keep storage once there is work in it', async ({ visit }) => {
  const count = () => {
    window.persisted = 0;
    navigator.storage.persist = async () => ++window.persisted;
  };
  const app = await visit(undefined, { prepare: (page) => page.addInitScript(count) });
  await expect(app.page).toHaveURL(/#\/play\/./);
  expect(await app.page.evaluate('persisted')).toBe(0);
  await app.play({}, 'fail');
  expect(await app.page.evaluate('persisted')).toBe(1);
});

test('a key follows a corrected address only when asked to, and can be forgotten', async ({ app, provider }) => {
  await app.connect({ baseUrl: `${provider.baseUrl}x` });
  await app.models.click();
  await app.field('Remember on this device').check();
  await app.field('Base URL').fill(provider.baseUrl);
  await expect(app.field('API key')).toHaveValue('');
  await app.press('Use it at this address');
  await app.press('Test connection');
  await expect(app.dialog).toContainText('Connected');
  await app.field('API key').fill(`${KEY}2`);
  await expect(app.dialog).not.toContainText('Connected');
  expect((await app.stored()).split(KEY)).toHaveLength(2);
  await app.field('Provider').selectOption('openai');
  await app.press('Forget it');
  expect(await app.stored()).not.toContain(KEY);
});

test('the share dialog says that a link holds the run’s name', async ({ app }) => {
  await app.play({}, 'fail');
  await app.goTo('Runs');
  await app.press('Rename');
  await app.field('Rename').fill('Private note');
  await app.page.keyboard.press('Enter');
  await app.goTo('Playground');
  await app.press('Share');
  await expect(app.dialog).toContainText('its name, “Private note”');
});

test('an address that names nothing says so', async ({ visit }) => {
  await expect((await visit('#/nowhere')).page.getByRole('alert')).toContainText('no such screen');
  await expect((await visit('#run')).page.getByRole('alert')).toContainText(/cut|incomplete/);
});

test('an embed that points at a panel leaves its host page where it is', async ({ app, visit, site }) => {
  await app.play({}, 'fail');
  const frame = `<iframe src="${await app.link()}&panel=scores&embed=1" width="600" height="400"></iframe>`;
  const host = await visit(`${site}host`, {
    prepare: (page) =>
      page.route('**/host', (route) =>
        route.fulfill({ contentType: 'text/html', body: `<div style="height: 3000px"></div>${frame}` }),
      ),
  });
  const embedded = host.page.frameLocator('iframe').locator('html');
  await expect.poll(() => embedded.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  expect(await host.page.evaluate('scrollY')).toBe(0);
});

test('a double click does not press what its first click puts there, and Back ends a presentation', async ({ app }) => {
  const { page } = app;
  await app.goTo('Examples');
  await page.locator('.examples a').first().click();
  await app.button('Present').hover();
  await page.mouse.down();
  await page.mouse.up();
  await app.button('Leave (Esc)').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(app.button('Leave (Esc)')).toBeVisible();

  await page.goBack();
  await page.locator('.examples a').last().click();
  await expect(app.button('Present')).toBeVisible();
});

test('a new run takes its place in the history before it is stored', async ({ app }) => {
  await app.play({}, 'fail');
  const played = app.page.url();
  const address = await app.button('Play again').evaluate((button) => {
    const pushed = Promise.withResolvers();
    navigation.addEventListener('currententrychange', () => pushed.resolve(location.hash), { once: true });
    button.click();
    return pushed.promise;
  });
  expect(address).toBe('#/play');
  await app.page.goBack();
  await app.expectVerdict('fail');
  await expect(app.page).toHaveURL(played);
});

test('an older tab’s Models dialog leaves what a newer tab has set', async ({ app, visit, provider }) => {
  const newer = await visit(undefined, { context: app.page.context() });
  await newer.connect(provider, { judge: false });
  await app.models.click();
  await app.page.getByLabel('Give up').fill('30');
  await app.page.reload();
  await app.models.click();
  await expect(app.field('Base URL')).toHaveValue(provider.baseUrl);
  await expect(app.page.getByLabel('judge each run')).not.toBeChecked();
  await expect(app.page.getByLabel('Give up')).toHaveValue('30');
});
