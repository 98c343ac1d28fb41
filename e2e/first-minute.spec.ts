import { assistant, expect, expectAccessible, KEY, refundingModel, test, toolCall, user } from './support/test.ts';

test('the first screen says what this is, shows the hashes and no status, and asks no other origin', async ({
  app,
  site,
}) => {
  await expect(app.page.locator('.welcome')).toContainText('It all runs in your browser');
  await expect(app.page.locator('.hash-pattern')).toHaveCount(3);
  const patterns = await app.page.locator('.hash-pattern').evaluateAll((all) => all.map((each) => each.innerHTML));
  expect([patterns[1] === patterns[0], patterns[2] === patterns[0]]).toEqual([true, false]);
  expect(await app.page.locator('main').innerText()).not.toMatch(/L2-029|\$gt|\bmet\b|pending/);
  await expect(app.page.locator('.panels [role=img].mark:visible')).toHaveCount(0);
  expect(app.requests.filter((url) => !url.startsWith(site))).toEqual([]);

  await app.button('Play this one, no key needed').dblclick();
  await app.expectVerdict('fail');
  await expect(app.messages).toHaveCount(11);
  await expect(app.page.locator('.broke').first()).toBeInViewport({ ratio: 1 });
  await expect(app.page.locator('.box[data-position="3"]')).toContainText('refused by the tool');
  await expect(app.score('reward')).toBeHidden();
  await app.press('Show all scorers');
  await expect(app.score('reward')).toBeVisible();
  await app.press('Rehearsal');
  await expect(app.page.locator('.welcome')).toBeVisible();
  await app.page.goBack();
  await app.expectVerdict('fail');
});

test('one short step leads from the first screen to a chat with a model', async ({ app, provider }) => {
  provider.options.respond = refundingModel;
  await app.press('Try your model');
  await expect(app.field('API key')).toBeFocused();
  await expect(app.button('Start chatting')).toBeDisabled();
  await app.field('Base URL').fill(provider.baseUrl);
  await app.field('API key').fill(KEY);
  await app.page.keyboard.press('Enter');
  await expect(app.field('Type as the customer…')).toBeFocused();
  expect(provider.requests).toEqual([]);
  await app.page.getByRole('button', { name: /^Say “Refund o_88123/ }).dblclick();
  await expect(app.messages).toHaveCount(3);
  await expect(app.messages.last()).toContainText('Shall I refund');
});

test('an example opens at its note with no key, outlives a reload, follows the language, and forks', async ({
  app,
  visit,
}) => {
  await app.page.getByRole('link', { name: /Cancels after/ }).click();
  await app.expectVerdict('fail');
  await app.page.reload();
  await expect(app.page.locator('[data-event="4"] .pinned')).toBeInViewport();
  await expect(app.page.locator('.provenance')).toContainText('told to make one mistake on purpose');
  await app.press('中文');
  await expect(app.page.locator('.pinned')).toContainText('还没向顾客确认');
  await app.press('English');
  await expect(app.page.locator('.pinned')).toContainText('has just said no');
  await expect((await visit(await app.link())).conversation).toContainText('A model, erring on purpose');

  await app.press('Fork at step 5');
  await app.press('Redo this message');
  await app.expectVerdict('pass');
  await expect(app.page.locator('.pinned')).toHaveCount(0);
  await app.page.getByRole('link', { name: 'Compare with the original' }).click();
  await expect(app.page.locator('.side-by-side').first()).toBeVisible();
});

test('an example that cannot be downloaded says so, and opens on the next try', async ({ app }) => {
  await app.page.route('**/runs.en-*', (route) => route.abort(), { times: 1 });
  await app.page.getByRole('link', { name: /Confirms 46/ }).click();
  await expect(app.page.getByRole('alert')).toBeVisible();
  await app.page.reload();
  await app.expectVerdict('fail');
});

test('a note is edited, removed and brought back, and travels as text in links, embeds and Present', async ({
  app,
  visit,
}) => {
  const NOTE = 'Look <b>here</b> & **here**';
  await app.play({}, 'fail');
  const { hash } = await app.outcome();
  const other = await visit(app.page.url(), { context: app.page.context() });
  await app.press('Note at step 2');
  await app.field('Your note').fill('x'.repeat(1001));
  await expect(app.button('Pin the note')).toBeDisabled();
  await app.field('Your note').fill('A first try');
  await app.page.reload();
  await app.press('Note at step 2');
  await app.button('Pin the note').dblclick();
  await expect(app.page.locator('.pinned')).toContainText('A first try');
  await app.press('Note at step 2');
  await app.field('Your note').fill(NOTE);
  await app.press('Pin the note');
  await expect(other.page.locator('.pinned')).toContainText(NOTE);
  await app.press('Note at step 2');
  await app.press('Remove');
  await expect(app.page.locator('.pinned')).toHaveCount(0);
  await app.press('Undo');
  await expect(app.page.locator('.pinned')).toContainText(NOTE);

  const link = await app.link();
  const embed = await visit(`${link}&embed=1`);
  await expect(embed.page.locator('[data-event="1"] .pinned')).toContainText(NOTE);
  await expect(embed.page.locator('[data-verified=true]')).toBeVisible();
  await expect(embed.button('Note at step 2')).toHaveCount(0);
  expect((await embed.outcome()).hash).toBe(hash);
  await app.page.keyboard.press('F2');
  await expect(app.page.locator('.pinned')).toBeHidden();
  for (const key of ['PageDown', 'PageDown']) await app.page.keyboard.press(key);
  await expect(app.page.locator('.pinned')).toBeVisible();
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
]) {
  test(`Present cuts nothing off at ${width}×${height}, and has a QR code`, async ({ visit }) => {
    const app = await visit(undefined, { viewport: { width, height } });
    await app.play({}, 'fail');
    await app.press('Present');
    await app.page.getByRole('slider').fill('11');
    await app.expectVerdict('fail');
    const overflowing = () =>
      app.page
        .locator('html, .panels, .panel-body')
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.parentElement?.className),
        );
    expect(await overflowing()).toEqual([]);
    await app.press('Show all scorers');
    expect(await overflowing()).toEqual([]);
    await app.page.keyboard.press('F2');
    await expect(app.dialog.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  });
}

test('40 calls stay readable, and the lines are drawn again for the mode that is clicked', async ({ app }) => {
  const faq = (count) => Array.from({ length: count }, (_, at) => toolCall('search_faq', { query: `question ${at}` }));
  const order = { order_id: 'o_88123' };
  const calls = [
    ...faq(12),
    toolCall('refund_order', { ...order, amount: 199 }),
    ...faq(20),
    toolCall('get_order', order),
    ...faq(6),
  ];
  const messages = calls.flatMap((call, at) =>
    at % 5 === 4 ? [call, assistant('One moment.'), user('Go on.')] : [call],
  );
  const expectedTrajectory = { mode: 'subset', calls: [{ tool: 'get_order' }, { tool: 'refund_order' }] };
  await app.pick([
    'log.json',
    JSON.stringify({ scenario: { id: 'many', expectedTrajectory }, messages: [user('Hello'), ...messages] }),
  ]);
  const lane = app.page.getByRole('list', { name: 'Actual' }).getByRole('listitem');
  await expect(lane).toHaveText([/12 other calls/, /18refund_order/, /20 other calls/, /47get_order/, /6 other calls/]);
  for (const box of await lane.all()) await expect(box).toBeInViewport({ ratio: 0.99 });
  const lines = () =>
    app.page.locator('.lane-grid > svg path').evaluateAll((paths) => paths.map((path) => path.dataset.standing));
  expect(await lines()).toEqual(['met', 'met']);
  await app.page.locator('[data-mode=subset_ordered]').click();
  expect((await lines()).sort()).toEqual(['broken', 'met']);
  await expectAccessible(app.page);
  await lane.first().getByRole('button').click();
  await expect(lane).toHaveCount(40);
});
