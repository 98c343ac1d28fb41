import { expect } from '@playwright/test';
import { domainsMessages } from '../../../src/messages/page/domains.ts';
import { toolEditorMessages } from '../../../src/messages/page/tool-editor.ts';
import { workbenchMessages } from '../../../src/messages/page/workbench.ts';

export async function tourDomains({ app, page, lang, shell, see, editor }) {
  await app.goTo(shell.screens.domains);
  const m = domainsMessages[lang];
  const open = (name) => page.locator(`.list-item[href="#/domains/${name}"]`).click();
  await open('shop');
  await see('built-in-domain', '.tool-form');
  await app.press(`${m.try} cancel_order`);
  await page.locator('[name=order_id]').fill('o_99812');
  await page.locator('.tool-form button').click();
  await see('tool-tried', '.tool-changes');
  await app.press(m.tabs.policy);
  await see('domain-policy', '.policy ol');
  await app.press(m.tabs.tables);
  await see('domain-tables', '.sample-rows');
  await app.press(m.tabs.personas);
  await see('domain-personas', '.facts li');
  await open('tau-airline');
  await see('tau-domain', '.overview .primary');
  await open('none');
  await see('no-database', '.overview pre');
  await app.press(m.fromTemplate);
  await expect(page.locator('.tool-form')).toBeVisible();
  await see('domain', editor);
  await app.press(m.editTools);
  await app.field(toolEditorMessages[lang].tool).selectOption('renew_loan');
  await see('sql-tool', editor);
  await app.press(toolEditorMessages[lang].kinds.script);
  await expect(page.getByRole('form', { name: /^tool_/ })).toBeVisible();
  await see('script-tool', editor);

  const bench = workbenchMessages[lang];
  await app.press(m.newScenario);
  await expect(page.locator('.list-item .badge')).toBeVisible();
  await app.press('JSON');
  await see('new-scenario', editor);
  await app.press(bench.checkAll);
  await expect(app.dialog).not.toContainText(bench.checking);
  await see('set-checked', 'dialog h2');
  await app.press(shell.close, app.dialog);
  await page.locator('.side-list [type=search]').fill('?!');
  await expect(page.getByText(bench.noneFound)).toBeVisible();
  await page.locator('.side-list select').selectOption('shop');
  await see('built-in-scenario', '.mutants');
}
