import { expect } from '@playwright/test';
import { domainsMessages } from '../../../src/messages/page/domains.ts';

export async function tourDomains({ app, page, lang, shell, see, editor }) {
  await app.goTo(shell.screens.domains);
  await see('domains-empty', '.narrow');
  await app.press(domainsMessages[lang].fromTemplate);
  await expect(page.locator('.tool-form')).toBeVisible();
  await see('domain', editor);
}
