import { expect } from '@playwright/test';
import { lessonsMessages } from '../../../src/messages/page/lessons.ts';

export async function tourLearn({ app, page, lang, shell, see, dialog, editor }) {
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
  await see('trials-untried', '.untried li');
  await app.press(lessonsMessages[lang].runTrials(8));
  await see('trials', '.curves');
  await begin('idle-agent');
  await see('lesson-step', '.agent-desk');
  await app.say(lang === 'en' ? 'Hello' : '你好');
  await app.press(lessonsMessages[lang].next);
  await expect(page.locator('.mutants')).toBeVisible();
  await see('lesson-editing', editor);

  const m = lessonsMessages[lang];
  const rule = async (quote) => {
    await app.field(m.quotation).fill(quote);
    await app.press(m.ruleBroken);
  };
  await begin('trust-a-judge');
  await page.locator('.scores li .finding').first().click();
  await see('lesson-done', '[data-met=true]');
  await app.press(m.next);
  await rule('?!');
  await app.press(m.next);
  await expect(page.getByText(m.judgeIsWritten)).toBeVisible();
  await rule('?!');
  await see('lesson-not-yet', '.why-not');
  await rule(lang === 'en' ? 'voucher' : '代金券');
  await app.press(m.next);
  await see('lesson-finished', '[data-finished=true]');
  await app.goTo(shell.screens.learn);
  await see('lessons-under-way', '.lessons');
}
