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
  await app.press(lessonsMessages[lang].runTrials(3));
  await see('trials', '.curves');
  await begin('idle-agent');
  await see('lesson-step', '.agent-desk');
  await app.say('Hello');
  await app.press(lessonsMessages[lang].next);
  await expect(page.locator('.mutants')).toBeVisible();
  await see('lesson-editing', editor);
}
