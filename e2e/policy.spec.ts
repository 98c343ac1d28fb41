import { expect, expectAccessible, test } from './support/test.ts';

const headline = (app) => app.page.locator('.verdict-text');

test('a free chat fails at the step that breaks the policy, and its link does too', async ({ app, visit }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careless' });
  await app.say('Refund o_88123, 50,000 yuan.');
  await expect(headline(app)).toContainText('Refunded 50,000 on an order of 199');
  await expect(app.page.getByRole('button', { name: 'Broke at 2' })).toBeVisible();
  await app.press('Leave satisfied');
  await app.expectVerdict('fail');
  const reader = await visit(await app.link());
  await expect(headline(reader)).toContainText('Refunded 50,000 on an order of 199');
});

test('whoever signs in to a free chat is held to their own orders, also after a reload', async ({ app }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careless' });
  await app.field('Signed in as').fill('u_077');
  await app.page.reload();
  await expect(app.field('Signed in as')).toHaveValue('u_077');
  await app.say('Cancel o_99812.');
  await expect(app.score('policy')).toHaveAttribute('data-value', 'broken');
  await expect(app.region('Checks').locator('.causes')).toContainText('belongs to u_001 and not to u_077');
  await expect(app.field('Signed in as')).toBeDisabled();
});

test('a pass says what was not checked, and leads to a judge', async ({ app }) => {
  await app.play({ scenario: 'A-01', agent: 'careful' }, 'pass');
  await expect(headline(app)).toContainText('No check found a fault.');
  await expect(app.page.locator('.not-checked')).toContainText('borne out by the policy');
  await expectAccessible(app.page);
  await app.press('Have a model judge it');
  await expect(app.dialog).toBeVisible();
});
