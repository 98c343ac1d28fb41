import { startSite } from './support/site.ts';
import { expect, test } from './support/test.ts';

test('a link made here says who can open it, and can be moved to a hosted copy', async ({ app, site, visit }) => {
  const hosted = await startSite();
  await app.play({}, 'fail');
  await app.press('Share');
  await expect(app.dialog).toContainText('opens only on this machine');
  await app.press('Use a hosted copy');
  const name = async (address) => {
    await app.dialog.getByLabel('Address of a hosted copy').fill(address);
    await app.press('Save');
  };
  await name('javascript:alert(1)');
  await expect(app.dialog.getByRole('alert')).toContainText('no web address');
  await name('https://example.org/rehearsal/#/play');
  await expect(app.field('Link')).toHaveValue(/^https:\/\/example.org\/rehearsal\/#run=/);
  await expect(app.dialog).not.toContainText('only on this machine');
  await app.press('Change');
  await name(hosted.url);
  await app.page.reload();
  const link = await app.link();
  expect(link.split('#')[0]).toBe(hosted.url);
  await expect((await visit(link)).page.locator('[data-verified=true]')).toBeVisible();
  hosted.close();

  await app.press('Share');
  await app.press('Change');
  await name('');
  await expect(app.field('Link')).toHaveValue(new RegExp(`^${site}#run=`));
});

test('the variable that names a hosted copy reaches Share', async ({ visit }) => {
  const served = await startSite(undefined, { REHEARSAL_PAGE_URL: 'https://example.org/rehearsal/' });
  const app = await visit(served.url);
  await app.play({}, 'fail');
  expect(await app.link()).toMatch(/^https:\/\/example.org\/rehearsal\/#run=/);
  expect(app.requests.filter((url) => !url.startsWith(served.url))).toEqual([]);
  served.close();
});
