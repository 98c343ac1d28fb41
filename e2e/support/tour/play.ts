import { expect } from '@playwright/test';
import { chatMessages } from '../../../src/messages/page/chat.ts';
import { panelMessages } from '../../../src/messages/page/panels.ts';
import { playMessages } from '../../../src/messages/page/play.ts';
import { runsMessages } from '../../../src/messages/page/runs.ts';
import { workbenchMessages } from '../../../src/messages/page/workbench.ts';
import { terms } from '../../../src/messages/terms.ts';

export async function tourPlay({ app, page, lang, shell, see, dialog, editor }) {
  const [play, chat] = [playMessages[lang], chatMessages[lang]];
  await see('start', '.scores');
  await app.press(chat.play);
  await see('failed', '[data-verdict=fail]');
  await dialog('models', shell.models);
  await dialog('import', shell.import);
  await dialog('share', shell.share);
  await dialog('settings', chat.settings);
  await dialog('fork', chat.forkAt(2));
  await dialog('record', play.record);
  await dialog('browse', panelMessages[lang].browse, 'dialog tbody tr');
  await dialog('sql', 'SQL', editor);
  await app.press(play.present);
  await page.getByRole('slider').fill('3');
  await see('presenting', '.presenting .call');
  await app.press(play.leave);
  await app.press(play.edit);
  await expect(page.locator('.mutants')).toBeVisible();
  await see('workbench', editor);
  await app.press(workbenchMessages[lang].customerForm);
  await see('customer-form', '.customer-form');

  await app.goTo(shell.screens.play);
  await app.field(terms[lang].agent).selectOption('person');
  await app.press(chat.playAgain);
  await app.call('get_order', { order_id: 'o_88123' });
  await page.locator('.agent-desk > select').selectOption('refund_order');
  await see('agent-desk', '.tool-form');
  await app.goTo(shell.screens.runs);
  await see('runs', '.run-row');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await app.press(runsMessages[lang].compare);
  await see('compare', '.side-by-side');

  await page.evaluate(() => (location.hash = '#run=1.eJyrVg'));
  await see('cut-link', '.narrow [role=alert]');
}
