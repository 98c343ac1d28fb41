import { randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { PLAIN_HOST } from '../scripts/browser.js';
import { assistant, expect, refundingModel, test, toolCall, user } from './support/test.ts';

const badge = (app) => app.page.locator('[data-verified]');

function rewrite(link, change) {
  const [base, payload] = link.split('#run=2.');
  return `${base}#run=2.${deflateSync(change(String(inflateSync(Buffer.from(payload, 'base64url'))))).toString('base64url')}`;
}

test('a link gives the same hash and scores in another locale and time zone, with no request elsewhere', async ({
  app,
  visit,
  provider,
  site,
}) => {
  provider.options.respond = refundingModel;
  await app.connect(provider);
  await app.play({ scenario: 'A-01', agent: 'model' }, 'pass');
  const reader = await visit(await app.link(), { locale: 'tr-TR', timezoneId: 'Pacific/Kiritimati' });
  await expect(badge(reader)).toHaveAttribute('data-verified', 'true');
  await expect(reader.page.locator('.provenance')).toContainText('does not prove who wrote them');
  expect(await reader.outcome()).toEqual(await app.outcome());
  expect(reader.requests.filter((url) => !url.startsWith(site))).toEqual([]);
  expect(JSON.parse(await reader.stored()).tables.runs).toEqual({});
  await reader.press('Keep a copy');
  await reader.goTo('Runs');
  await expect(reader.page.locator('.run-row')).toContainText('Passed');
});

test('links are made and verified on a plain-http address', async ({ visit, site }) => {
  const app = await visit(site.replace('127.0.0.1', PLAIN_HOST));
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  await app.play({}, 'fail');
  await expect(app.page.getByRole('contentinfo')).toContainText('cannot work offline');
  await app.page.keyboard.press('ControlOrMeta+s');
  await app.press('Copy');
  await expect(app.dialog).toContainText('press Ctrl+C');
  const reader = await visit(await app.link(), { locale: 'zh-CN', timezoneId: 'Asia/Shanghai' });
  await expect(badge(reader)).toHaveText(/已验证/);
  expect(await reader.outcome()).toEqual(await app.outcome());
});

test('Ctrl+S copies a link to the step on show, and a link can name a panel', async ({ visit }) => {
  const app = await visit(undefined, { permissions: ['clipboard-read', 'clipboard-write'] });
  await app.play({}, 'fail');
  await app.field('Rewind').fill('2');
  await app.page.keyboard.press('ControlOrMeta+s');
  await expect(app.page.getByText('on the clipboard')).toBeVisible();
  const reader = await visit(`${await app.page.evaluate(() => navigator.clipboard.readText())}&panel=database`);
  await expect(reader.field('Rewind')).toHaveValue('2');
  await expect(badge(reader)).toHaveAttribute('data-verified', 'true');
  await expect(reader.page.locator('.panels')).toHaveAttribute('data-focus', 'database');
});

test('an unfinished run and a scenario are shared, and a reader goes on with either', async ({ app, visit }) => {
  await app.choose({ scenario: 'A-01', agent: 'careful' });
  const scenarioLink = await app.link();
  expect(scenarioLink).toContain('#scenario=2.');
  await app.press('Step');
  await expect(app.messages).toHaveCount(1);
  const reader = await visit(await app.link());
  await expect(badge(reader)).toHaveAttribute('data-verified', 'true');
  await reader.play({}, 'pass');
  await expect(badge(reader)).toHaveCount(0);
  await reader.page.goBack();
  await expect(reader.messages).toHaveCount(1);

  await reader.page.goto(scenarioLink);
  await expect(reader.messages).toHaveCount(0);
  await reader.press('Keep a copy');
  await reader.play({ agent: 'careful' }, 'pass');
  await reader.scenario.click();
  await expect(reader.region('Shared').getByRole('button')).toHaveText(/A plain refund/);
  await reader.press('Close', reader.dialog);
});

test('a link with an altered call is not verified, and a damaged one names the cause', async ({ app, visit }) => {
  await app.play({}, 'fail');
  const link = await app.link();
  const reader = await visit(rewrite(link, (json) => json.replace('"amount":50000', '"amount":199')));
  await expect(badge(reader)).toHaveAttribute('data-verified', 'false');

  const before = JSON.parse(await app.stored()).tables;
  const damaged = {
    'This link is incomplete': link.slice(0, -200),
    'was altered': `${link.slice(0, -3)}${link.at(-3) === 'A' ? 'B' : 'A'}${link.slice(-2)}`,
    'newer version': link.replace('#run=2.', '#run=3.'),
    'limit of 20 MB': rewrite(link, () => ' '.repeat(30e6)),
    'no domain': rewrite(link, (json) => json.replace('shop@2', 'bakery@1')),
  };
  for (const [sentence, address] of Object.entries(damaged)) {
    await app.page.goto(address);
    await expect(app.page.getByRole('alert')).toContainText(sentence);
  }
  expect(JSON.parse(await app.stored()).tables).toEqual(before);

  for (const address of [`${link}).`, `${link.slice(0, 300)}%0A${link.slice(300)}]`]) {
    const other = await visit(address);
    await expect(badge(other)).toHaveAttribute('data-verified', 'true');
  }
});

test('a link full of HTML, scripts and remote images shows only text', async ({ app, visit, provider, site }) => {
  const remote = provider.baseUrl;
  const hostile = `<img src="${remote}/a.png" onerror="document.title='owned'"><script>document.title='owned'</script> ![alt](${remote}/b.png) [go](javascript:alert(1)) [fine](https://example.com/) **bold**`;
  const scenario = {
    id: hostile,
    title: hostile,
    domain: 'none',
    scenario: { instruction: hostile, persona: hostile },
    outputs: [`${hostile}!`],
  };
  const messages = [
    user(hostile),
    toolCall(hostile, { [hostile]: hostile }),
    { role: 'tool', content: hostile },
    assistant(hostile),
  ];
  await app.drop('hostile.json', JSON.stringify({ scenario, messages }));
  await app.expectVerdict('fail');
  const reader = await visit(await app.link());
  await expect(reader.messages.last().locator('strong')).toHaveText('bold');
  await reader.page.locator('.call summary').click();
  await expect(reader.page.locator('.call pre').last()).toContainText('<script>');
  await expect(reader.messages.last()).toContainText('<script>');
  await expect(reader.page.locator('#root :is(img, script, iframe)')).toHaveCount(0);
  expect(
    await reader.conversation
      .locator('a')
      .evaluateAll((links) => links.filter(({ protocol }) => !/^https?:/.test(protocol)).length),
  ).toBe(0);
  expect(await reader.page.title()).toBe('Rehearsal');
  expect(reader.requests.filter((url) => !url.startsWith(site))).toEqual([]);
});

test('an embed is read-only, and presenting steps through a run with a clicker', async ({ app, visit }) => {
  await app.play({}, 'fail');
  await app.press('Share');
  await app.press('QR code');
  await expect(app.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await app.press('Embed');
  const embed = await visit((await app.link()).match(/src="(.*?)"/)[1]);
  await expect(badge(embed)).toHaveAttribute('data-verified', 'true');
  await expect(embed.page.locator('input:not([type=range]), textarea, select, nav')).toHaveCount(0);
  await expect(embed.page.getByRole('button', { name: /Play|Models|Fork|Choose/ })).toHaveCount(0);

  const fontSize = () => app.page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usual = await fontSize();
  await app.press('Present');
  await expect(app.field('Rewind')).toHaveValue('0');
  expect(await fontSize()).toBeGreaterThan(usual * 1.25);
  for (const key of ['PageDown', 'ArrowRight', 'PageDown', 'PageUp']) await app.page.keyboard.press(key);
  await expect(app.conversation.locator('li:visible')).toHaveCount(2);
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('navigation')).toBeVisible();
});

const ownDomain = (id, seed = '') => ({
  id,
  now: '2026-01-01T00:00:00Z',
  schema: `CREATE TABLE ${id} (id PRIMARY KEY)`,
  seed,
  snapshot: [id],
  tools: [],
});

test('a link to a set holds every domain of it, and opens on the first scenario’s', async ({ app, visit }) => {
  const scenarios = [{ id: 'a' }, { id: 'b', domain: 'cats' }, { id: 'c', domain: 'dogs' }];
  await app.pick(['mixed.json', JSON.stringify([ownDomain('cats'), ownDomain('dogs'), ...scenarios])]);
  await app.press('Share', app.region('Scenario sets'));
  await expect(app.dialog).toBeVisible();
  const reader = await visit(await app.link());
  await expect(reader.page.locator('.subline')).toContainText('Online shop');
  await reader.press('Keep a copy');
  await expect(reader.page.getByText('Kept 3 scenarios')).toBeVisible();
  await reader.goTo('Domains');
  await expect(reader.region('Your own domains').locator('.list-item')).toHaveText(['cats', 'dogs']);
});

async function shareOnLargeDomain(app, bytes) {
  const domain = ownDomain('blobs', `INSERT INTO blobs VALUES ('${randomBytes(bytes).toString('base64')}')`);
  await app.pick([
    'log.json',
    JSON.stringify([domain, { scenario: { id: 'a', domain: 'blobs' }, messages: [user('Hi')] }]),
  ]);
  await expect(app.region('Database')).toContainText('of 1 row');
  await app.press('Share');
}

test('a very long link is shown in part, and copied and opened whole', async ({ visit, site }) => {
  const app = await visit(site, { permissions: ['clipboard-read', 'clipboard-write'] });
  await shareOnLargeDomain(app, 200_000);
  await expect(app.field('Link')).toHaveValue(/#run=.*…$/);
  await app.field('Link').press('ControlOrMeta+c');
  const reader = await visit(await app.page.evaluate(() => navigator.clipboard.readText()));
  await expect(badge(reader)).toHaveAttribute('data-verified', 'true');
});

test('a link that no browser would open is not offered', async ({ app }) => {
  await shareOnLargeDomain(app, 1_700_000);
  await expect(app.dialog.getByRole('alert')).toContainText('more than a browser opens');
  await expect(app.field('Link')).toHaveCount(0);
});

test('a link that Discord would cut is warned of', async ({ app }) => {
  const warning = app.dialog.getByText('Discord stops at 2,000');
  for (const [words, isLong] of [
    [10, false],
    [500, true],
  ]) {
    const content = Array.from({ length: words }, (_, index) => Math.sin(index).toString(36).slice(3, 9)).join(' ');
    await app.drop(
      'log.json',
      JSON.stringify([
        { role: 'user', content },
        { role: 'assistant', content: 'OK' },
      ]),
    );
    await expect(app.messages.first()).toContainText(content);
    await app.press('Share');
    await expect(app.field('Link')).toHaveValue(isLong ? /^.{2001,7999}$/ : /^.{1,2000}$/);
    await expect(warning).toBeVisible({ visible: isLong });
    await app.press('Close', app.dialog);
  }
});
