import { expect, test } from './support/test.ts';
import { editor } from './support/workbench.ts';

test('no set is fetched before the list is opened, which can be searched and has the hard set apart', async ({
  app,
}) => {
  expect(app.requests.filter((url) => /(scenarios|hard)\.en/.test(url))).toEqual([]);
  await app.scenario.click();
  await expect(app.region('Shop').getByRole('button')).toHaveCount(100);
  await expect(app.region('Shop, hard').getByRole('button')).toHaveCount(30);
  await app.page.keyboard.type('no such words');
  await expect(app.dialog).toContainText('No scenario has these words.');
  await app.field('Search').fill('h-01');
  await app.region('Shop, hard').getByRole('button').dblclick();
  await expect(app.scenario).toHaveAttribute('data-scenario', 'H-01');
  await app.press('Edit');
  await expect(editor(app)).toContainText('"H-01"');
  await expect(app.field('Set')).toHaveValue('shop-hard');
});
