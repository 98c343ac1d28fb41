import { suitesMessages } from '../../../src/messages/page/suites.ts';
import { terms } from '../../../src/messages/terms.ts';
import { finished } from '../suites.ts';

export async function tourSuites({ app, page, lang, shell, see }) {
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
}
