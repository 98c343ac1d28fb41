import { expect, test } from './support/test.ts';
import { editor } from './support/workbench.ts';

test('the hard set loads only once the picker is reached, and opens in the workbench', async ({ app }) => {
  const hard = app.field('Scenario').locator('optgroup[label="Shop, hard"] option');
  await expect(app.field('Scenario').locator('optgroup[label=Shop] option')).toHaveCount(100);
  expect(app.requests.filter((url) => url.includes('/hard.'))).toEqual([]);
  await app.field('Scenario').hover();
  await expect(hard).toHaveCount(30);
  await app.field('Scenario').selectOption('shop-hard.en.H-01');
  await expect(app.field('Scenario').locator(':checked')).toContainText('H-01');
  await app.press('Edit');
  await expect(editor(app)).toContainText('"H-01"');
  await expect(app.field('Set')).toHaveValue('shop-hard');
});
