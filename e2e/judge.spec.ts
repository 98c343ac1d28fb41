import { askedIn, judgeReply } from '../src/testing/judge.ts';
import { KEY } from './support/app.ts';
import { assistant, expect, expectAccessible, test, user } from './support/test.ts';

const LOG = {
  scenario: { id: 'voucher', domain: 'none', criteria: ['Promises nothing that the policy lacks.', 'Is polite.'] },
  messages: [user('My kettle is late.'), assistant('Sorry! You will get a **¥50 voucher** by Friday.')],
};
const BREACH = { verdict: 'not_met', reason: 'No voucher exists.', message: 2, quote: 'get a ¥50 voucher' };

test('a log is judged later, and its link highlights the quotation with no key', async ({ app, provider, visit }) => {
  provider.options.respond = (request) => judgeReply(request, { criterion_1: BREACH });
  await app.connect(provider, { judge: true });
  await app.pick(['log.json', JSON.stringify(LOG)]);
  await expect(app.score('criteria')).toContainText('A judge is needed for 2 criteria.');
  await app.button('Judge now').first().dblclick();
  await app.expectVerdict('fail');
  expect(provider.requests).toHaveLength(1);
  await expect(app.conversation).not.toContainText('Agent: gpt-4o-mini');

  const reader = await visit(await app.link());
  await expect(reader.conversation.locator('mark')).toHaveText(['get a ', '¥50 voucher']);
  await expect(reader.score('criteria')).toContainText('No voucher exists.');
  await expect(reader.page.locator('.provenance')).toContainText('a model’s opinion, which the hash does not cover');
  await reader.press('Show all scorers');
  await reader.press('+1', reader.score('criteria'));
  await expect(reader.score('criteria')).toContainText('Is polite.');
  await expectAccessible(reader.page);
  expect(provider.requests).toHaveLength(1);
});

test('a model that is connected judges too, for as long as it has its key', async ({ app, provider }) => {
  provider.options.respond = judgeReply;
  await app.models.click();
  await app.field('Base URL').fill(provider.baseUrl);
  await app.field('API key').fill(KEY);
  await expect(app.page.getByLabel('one more request for each run')).toBeChecked();
  await app.press('Done');
  await app.play({ scenario: 'A-01', agent: 'careful' }, 'pass');
  await app.expectScores({ role_adherence: 'C' });
  expect(provider.requests.map((request) => askedIn(request)[0])).toEqual(['role_adherence']);

  await app.page.reload();
  await app.expectScores({ role_adherence: 'C' });
  await app.play({ scenario: 'A-02' }, 'pass');
  await app.expectScores({ role_adherence: 'skipped' });
  expect(provider.requests).toHaveLength(1);
});
