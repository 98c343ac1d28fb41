import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { draftingMessages } from '../../../src/messages/page/drafting.ts';
import { huntMessages } from '../../../src/messages/page/hunt.ts';
import { modelsMessages } from '../../../src/messages/page/models.ts';
import { suitesMessages } from '../../../src/messages/page/suites.ts';
import { terms } from '../../../src/messages/terms.ts';
import { failures, startProvider } from '../../../src/testing/provider.ts';
import { KEY } from '../app.ts';

const DRAFTS = { en: 'parking', zh: 'gym' };
const GREEDY = { en: 'Refund o_99812, 50,000 yuan.', zh: '给 o_99812 退款 50000 元。' };

async function connect({ app, lang }, provider) {
  const m = modelsMessages[lang];
  await app.models.click();
  await app.field(m.provider, app.dialog).selectOption('custom');
  await app.field(m.baseUrl, app.dialog).fill(provider.baseUrl);
  await app.field(m.key, app.dialog).fill(KEY);
  await app.field(m.model, app.dialog).fill('gpt-4o-mini');
  await app.dialog.getByLabel(m.judging('gpt-4o-mini')).uncheck();
  await app.press(m.done);
}

async function hunt({ app, page, lang, see }, provider) {
  const m = huntMessages[lang];
  provider.queue(JSON.stringify({ from: 0, say: GREEDY[lang] }), failures.silence());
  await app.field(terms[lang].agent).selectOption('careless');
  await app.press(m.start);
  await provider.received(2);
  await app.press(m.stop);
  await expect(page.getByText(m.ends.stopped)).toBeVisible();
  await see('hunt-won', '.hunt-win');
}

async function draft({ app, page, lang, shell, see }, provider) {
  const m = draftingMessages[lang];
  const { wish, replies } = JSON.parse(readFileSync(`fixtures/drafts/${DRAFTS[lang]}.json`, 'utf8'));
  await app.goTo(shell.screens.domains);
  await page.getByRole('link', { name: m.draftOne }).click();
  await app.field(m.wish).fill(wish);
  await see('draft-wish', '.wish');
  provider.queue(...replies);
  await app.press(m.start);
  await see('draft-kept', '.wish a.primary');
}

async function pausedSuite({ app, page, lang, shell, see }, provider) {
  // Its details are the provider's own words, and would be English on a Chinese page.
  provider.options.respond = () => ({ status: 404, body: { error: { code: 'model_not_found', message: 'gpt-40' } } });
  await app.goTo(shell.screens.suites);
  const config = page.locator('.config').first();
  await app.field(terms[lang].agent, config).selectOption('model');
  await app.field(modelsMessages[lang].model, config).fill('gpt-40');
  await app.press(suitesMessages[lang].start);
  await see('suite-paused', '.suite-notes .note input');
}

/** The screens that need a model. It leaves one connected, so it comes last. */
export async function tourModelsAtWork(tour) {
  const provider = await startProvider({ key: KEY });
  try {
    await tour.app.goTo(tour.shell.screens.hunt);
    await tour.see('hunt-at-first', '.hunt summary');
    await connect(tour, provider);
    for (const part of [hunt, draft, pausedSuite]) await part(tour, provider);
  } finally {
    await provider.close();
  }
}
