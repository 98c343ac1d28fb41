import { expect } from '@playwright/test';
import { shellMessages } from '../../src/messages/page/shell.ts';
import { tourDomains } from './tour/domains.ts';
import { tourLearn } from './tour/learn.ts';
import { tourLogs } from './tour/logs.ts';
import { tourModelsAtWork } from './tour/models-at-work.ts';
import { tourPlay } from './tour/play.ts';
import { tourSides } from './tour/sides.ts';
import { tourSuites } from './tour/suites.ts';

/** Walks through every screen and dialog, and calls `look` with each one's name once it is whole. */
export async function tour(
  app,
  lang,
  look,
  parts = [tourPlay, tourDomains, tourSuites, tourLearn, tourLogs, tourSides, tourModelsAtWork],
) {
  const { page } = app;
  const shell = shellMessages[lang];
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

  for (const part of parts) await part({ app, page, lang, shell, see, dialog, editor });
}
