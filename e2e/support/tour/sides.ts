import { playMessages } from '../../../src/messages/page/play.ts';
import { workbenchMessages } from '../../../src/messages/page/workbench.ts';
import { terms } from '../../../src/messages/terms.ts';

/** A domain whose customer has tools, with a person on both sides. */
export async function tourSides({ app, page, lang, shell, see }) {
  await app.goTo(shell.screens.play);
  await app.press('Rehearsal');
  await app.choose({ scenario: `router.${lang}.paused-line` });
  for (const side of ['agent', 'customer']) await app.field(terms[lang][side]).selectOption('person');
  await app.say('l_1?');
  await app.call('get_line', { line_id: 'l_1' });
  await app.call('resume_line', { line_id: 'l_1' });
  await app.say('OK?');
  await app.call('restart_router');
  await page.locator('.tool-desk > .row > select').selectOption('open_a_page');
  await see('customer-desk', '.tool-form');
  await app.press(playMessages[lang].edit);
  await see('two-sided-strength', '.mutants [data-side]');
  await app.press(workbenchMessages[lang].customerForm);
  await see('script-with-calls', '.scenario-form');
  await page.evaluate(() => (location.hash = '#/domains/router'));
  await see('two-sided-domain', '.facts [data-side]');
}
