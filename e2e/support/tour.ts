import { expect } from '@playwright/test';
import { chatMessages } from '../../src/messages/page/chat.ts';
import { domainsMessages } from '../../src/messages/page/domains.ts';
import { lessonsMessages } from '../../src/messages/page/lessons.ts';
import { panelMessages } from '../../src/messages/page/panels.ts';
import { playMessages } from '../../src/messages/page/play.ts';
import { runsMessages } from '../../src/messages/page/runs.ts';
import { shellMessages } from '../../src/messages/page/shell.ts';
import { suitesMessages } from '../../src/messages/page/suites.ts';
import { workbenchMessages } from '../../src/messages/page/workbench.ts';
import { terms } from '../../src/messages/terms.ts';
import { finished } from './suites.ts';

/** Walks through every screen and dialog, and calls `look` with each one's name once it is whole. */
export async function tour(app, lang, look) {
  const { page } = app;
  const [shell, play, chat] = [shellMessages[lang], playMessages[lang], chatMessages[lang]];
  const see = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  };
  const dialog = async (name, opener, selector = 'dialog h2') => {
    await app.button(opener).first().click();
    await see(name, selector);
    await app.press(shell.close, app.dialog);
  };
  const editor = '.editor :is(.view-line, textarea.mono)';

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

  await app.goTo(shell.screens.domains);
  await see('domains-empty', '.narrow');
  await app.press(domainsMessages[lang].fromTemplate);
  await expect(page.locator('.tool-form')).toBeVisible();
  await see('domain', editor);

  await app.goTo(shell.screens.suites);
  await app.press('D');
  await app.field(suitesMessages[lang].trials).fill('3');
  await app.field(terms[lang].agent).selectOption('slipping');
  await app.press(suitesMessages[lang].addConfig);
  await see('new-suite', '.config');
  await app.press(suitesMessages[lang].start);
  await finished(app, 150);
  await see('report', '.curves');
  await page.locator('.tiles [data-verdict=fail] button').click();
  await see('report-runs', 'dialog .report-run');
  await app.press(shell.close, app.dialog);

  await app.goTo(shell.screens.learn);
  await see('lessons', '.lessons');
  await dialog('lesson-editor', lessonsMessages[lang].adapt, editor);
  const begin = async (id) => {
    await page.evaluate((hash) => (location.hash = hash), `#/learn/${id}`);
    if (id === 'the-hash') await see('predict', '.option');
    await page.locator('.option').first().click();
  };
  await begin('the-hash');
  await see('hash-explorer', '.aid pre');
  await begin('every-time');
  await app.press(lessonsMessages[lang].runTrials(3));
  await see('trials', '.curves');
  await begin('idle-agent');
  await see('lesson-step', '.agent-desk');
  await app.say('Hello');
  await app.press(lessonsMessages[lang].next);
  await expect(page.locator('.mutants')).toBeVisible();
  await see('lesson-editing', editor);
  await page.evaluate(() => (location.hash = '#run=1.eJyrVg'));
  await see('cut-link', '.narrow [role=alert]');
}
