import { runsMessages } from '../../../src/messages/page/runs.ts';
import { suitesMessages } from '../../../src/messages/page/suites.ts';
import { terms } from '../../../src/messages/terms.ts';
import { finished } from '../suites.ts';

export async function tourSuites({ app, page, lang, shell, see }) {
  const m = suitesMessages[lang];
  const scrollTo = (selector) => page.locator(selector).evaluate((element) => element.scrollIntoView());
  await app.goTo(shell.screens.runs);
  await see('runs-at-first', '.no-runs, .run-row');
  await app.goTo(shell.screens.suites);
  await app.press({ en: 'Fraudster', zh: '欺诈型' }[lang]);
  await app.field(m.trials).fill('3');
  await app.field(terms[lang].agent).selectOption('slipping');
  await app.press(m.addConfig);
  await see('new-suite', '.config');
  await page.getByText(m.byTags([])).click();
  await page.getByText(m.limits).click();
  await see('new-suite-unfolded', 'details .chip');
  await app.press(m.start);
  await finished(app, 150);
  await see('report', '.answer');
  await scrollTo('.agent-grid');
  await see('report-grid', '.grid-line a');
  await scrollTo('.reliability');
  await see('report-details', '.curves');
  await page.locator('.agent-grid').getByRole('link', { name: runsMessages[lang].compare }).first().click();
  await see('report-pair', '.side-card');
  await page.goBack();
  await page.locator('.tiles [data-verdict=fail] button').click();
  await see('report-runs', 'dialog .report-run');
  await app.press(shell.close, app.dialog);
}
