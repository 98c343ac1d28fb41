import { readdirSync, readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/test.ts';

const SDK_LOGS = 'fixtures/logs';
const use = (id, name, input = {}) => ({ role: 'assistant', content: [{ type: 'tool_use', id, name, input }] });
const result = (id, content) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] });
const chat = (ask, ...tools) => [
  { role: 'user', content: ask },
  ...tools.flatMap((tool, index) => [use(`t${index}`, tool, { city: 'Oslo' }), result(`t${index}`, 'Fine.')]),
  { role: 'assistant', content: 'It is done.' },
];
const headline = (app) => app.page.locator('.headline');

test('each SDK’s log of one conversation passes the open scenario', async ({ app }) => {
  await app.choose({ scenario: 'A-01' });
  for (const name of readdirSync(SDK_LOGS)) {
    const before = app.page.url();
    await app.drop(name, readFileSync(`${SDK_LOGS}/${name}`, 'utf8'));
    await app.expectOtherRun(before);
    await app.expectVerdict('pass');
  }
});

test('a log with tools of its own is shown, gets checks, and follows their edits', async ({ app, visit }) => {
  await app.drop('travel.json', JSON.stringify(chat('Book Oslo.', 'find_hotel', 'mcp__hotels__book')));
  await expect(headline(app)).toHaveText('This log has no checks yet.');
  await expect(app.conversation).toContainText('book(city: "Oslo")');
  await app.press('Add checks');
  await app.field('Check on book').selectOption('confirmed');
  await expectAccessible(app.page);
  await app.button('Check this log').dblclick();
  await expect(app.dialog).toBeHidden();
  await app.expectVerdict('fail');
  await app.page.reload();
  await app.expectVerdict('fail');
  await (await visit(await app.link())).expectVerdict('fail');

  await app.press('Edit');
  await app.write({ id: 'travel', domain: 'none', outputs: ['done'] });
  await app.expectVerdict('pass');
  await app.press('Save');
  await app.goTo('Playground');
  await app.press('Score it by the newest');
  await app.expectVerdict('pass');
  await expect(app.messages).toHaveCount(4);
  await app.goTo('Runs');
  await expect(app.page.locator('.run-row')).toHaveCount(1);
});

test('checks apply to all the logs of a file at once', async ({ app }) => {
  const logs = [chat('Book Oslo.', 'find_hotel', 'book'), chat('Just book.', 'book'), chat('Hello there.')];
  await app.drop('day.jsonl', logs.map((log) => JSON.stringify(log)).join('\n'));
  const rows = app.region('Logs').getByRole('listitem');
  await expect(rows).toHaveText([/Unscored.*Book Oslo.*2 calls/, /Just book/, /Hello there/]);
  await expectAccessible(app.page);
  await rows.first().getByRole('link').click();
  await app.press('Add checks');
  await app.field('Check on book').selectOption('after find_hotel');
  await app.press('Check all 3 logs');
  await app.expectVerdict('pass');
  await app.page.goBack();
  await expect(rows).toHaveText([/Failed.*Just book.*find_hotel/, /Passed/, /Passed/]);
  await app.page.reload();
  await expect(rows.first()).toContainText('Failed');
});

test('a log moves between scenarios and domains, and keeps its conversation', async ({ app }) => {
  const messages = [
    { role: 'user', content: 'Hi' },
    use('a', 'get_order', { order_id: 'mine' }),
    result('a', '{"ok": 1}'),
  ];
  await app.drop('own.json', JSON.stringify(messages));
  await expect(headline(app)).toHaveText('This log has no checks yet.');
  await app.press('Score against a scenario');
  await app.dialog.locator('[data-key="shop.en.A-01"]').click();
  await app.expectScores({ reward: 'error' });
  await app.press('Take its results as logged');
  await app.expectScores({ reward: 'skipped', trajectory_match: 'I' });
  await expect(app.messages).toHaveCount(2);
});

test('a cut log and a run that cannot be replayed are not stored, and fenced JSON is read', async ({ app }) => {
  const text = JSON.stringify(chat('Book Oslo.', 'book'), null, 1);
  await app.drop('cut.json', text.slice(0, -40));
  await expect(app.dialog).toContainText('none of it was loaded');
  await app.press('Close', app.dialog);
  const by = { kind: 'person' };
  const scenario = { id: 'x', setup: { 'orders.o_88123.no_such_column': 1 } };
  await app.drop(
    'run.json',
    JSON.stringify({ domain: 'shop@2', scenario, settings: { agent: by, customer: by, lang: 'en' }, events: [] }),
  );
  await expect(app.dialog).toContainText(/Nothing was imported.*no column no_such_column/);
  await app.press('Close', app.dialog);
  await app.paste(`Here it is:\n\n\`\`\`json\n${text}\n\`\`\`\n`);
  await expect(headline(app)).toHaveText('This log has no checks yet.');
  await app.goTo('Runs');
  await expect(app.page.locator('.run-row')).toHaveCount(1);
});

test('a link’s reader is told that a logged result differed, but not what it was', async ({ app, visit }) => {
  const messages = [
    { role: 'user', content: 'Hi' },
    use('a', 'get_order', { order_id: 'o_88123' }),
    result('a', 'Private words'),
  ];
  await app.drop('log.json', JSON.stringify(messages));
  await expect(app.page.locator('.provenance')).toContainText('1 recorded result differed');
  const reader = await visit(await app.link());
  await expect(reader.page.locator('.provenance')).toContainText('1 recorded result differed');
  await reader.page.locator('.call summary').click();
  await expect(reader.page.locator('.call')).toContainText('total_amount');
  await expect(reader.page.locator('.call')).not.toContainText('Private words');
});
