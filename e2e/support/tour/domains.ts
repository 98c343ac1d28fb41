import { expect } from '@playwright/test';
import { domainsMessages } from '../../../src/messages/page/domains.ts';

export async function tourDomains({ app, page, lang, shell, see, editor }) {
  await app.goTo(shell.screens.domains);
  const m = domainsMessages[lang];
  const open = (name) => page.locator(`.list-item[href="#/domains/${name}"]`).click();
  await open('shop');
  await see('built-in-domain', '.policy ol');
  await app.press(`${m.try} cancel_order`);
  await page.locator('[name=order_id]').fill('o_99812');
  await page.locator('.tool-form button').click();
  await app.press(`${m.firstRows} orders`);
  await see('tool-tried', '.tool-changes');
  await open('tau-airline');
  await see('tau-domain', '.overview .primary');
  await open('none');
  await see('no-database', '.overview pre');
  await app.press(m.fromTemplate);
  await expect(page.locator('.tool-form')).toBeVisible();
  await see('domain', editor);
}
