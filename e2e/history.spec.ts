import { assistant, expect, gate, refundingModel, test, toolCall, user } from './support/test.ts';

const rows = (app) => app.page.locator('.run-row');

test('rewinding shows every panel at that moment, and marks where a check first broke', async ({ app }) => {
  const start = await app.hash().getAttribute('title');
  await app.play({}, 'fail');
  await app.page.getByRole('button', { name: 'Broke at 2' }).click();
  await app.expectScores({ trajectory_match: 'broken', reward: 'pending' });
  await expect(app.region('Database')).toContainText('1 of 5,500');
  await app.page.keyboard.press('ArrowLeft');
  await expect(app.hash()).toHaveAttribute('title', start);
  await app.expectScores({ trajectory_match: 'pending' });
  await app.field('Rewind').press('End');
  await app.expectVerdict('fail');
});

test('a fork goes on from that state and leaves the original, and the two can be compared', async ({ app }) => {
  await app.play({}, 'fail');
  await app.press('Fork at step 2');
  await app.field('Agent', app.dialog).selectOption('careful');
  await app.press('Redo this message');
  await app.expectVerdict('pass');
  await app.page.goBack();
  await app.expectVerdict('fail');
  await app.page.goForward();
  await app.expectVerdict('pass');

  await app.goTo('Runs');
  await expect(rows(app)).toHaveText([/Passed.*forked at step 2/, /Failed/]);
  for (const row of await rows(app).all()) await row.getByRole('checkbox').check();
  await app.press('Compare');
  await expect(app.region('Conversation')).toContainText('first part at step 2');
  await expect(app.region('End states').locator('.differs')).toHaveText(/refund_amount19950000/);
  await expect(app.region('Scores').locator('.differs').first()).toContainText('reward');
  await expect(app.region('Calls')).toContainText('50000');
  await expect(app.region('Outcome')).toContainText('Turns');
});

test('a fork’s edit outlives Escape and a reload, can be undone, and is gone once it is used', async ({ app }) => {
  await app.play({}, 'fail');
  const message = app.dialog.getByRole('textbox', { name: 'Message' });
  await app.press('Fork at step 1');
  const original = await message.inputValue();
  await message.fill('Where is o_77104?');
  await app.page.keyboard.press('Escape');
  await app.page.reload();
  await app.press('Fork at step 1');
  await expect(message).toHaveValue('Where is o_77104?');
  await app.press('Undo the edit');
  await expect(message).toHaveValue(original);

  await message.fill('Where is o_88123?');
  await app.press('Go on from this message');
  await expect(app.conversation).toContainText('Where is o_88123?');
  await app.page.goBack();
  await expect(app.conversation).toContainText(original);
  await app.press('Fork at step 1');
  await expect(message).toHaveValue(original);
});

test('a reader forks a shared run with an edited call', async ({ app, visit }) => {
  await app.play({}, 'fail');
  const reader = await visit(await app.link());
  await reader.press('Fork at step 2');
  await reader.field('Arguments of refund_order').fill('{"order_id": "o_88123", "amount": 199}');
  await reader.press('Go on from this message');
  await reader.expectScores({ db_state_delta: 'C', trajectory_match: 'I' });
  await expect(reader.messages.nth(1)).toContainText('A person');
  await reader.page.getByRole('link', { name: 'Compare with the original' }).click();
  await expect(reader.region('End states').locator('.differs')).toHaveText(/refund_amount50000199/);
});

test('a reload in mid-run loses no finished message, and the run goes on', async ({ app, provider }) => {
  provider.options.respond = (request) => ({
    ...refundingModel(request),
    hold: provider.requests.length === 4 ? gate().hold : undefined,
  });
  await app.connect(provider);
  await app.choose({ scenario: 'A-01', agent: 'model' });
  await app.press('Play');
  await provider.received(4);
  await app.page.reload();
  await expect(app.messages).toHaveCount(5);
  await app.connect(provider);
  await app.play({}, 'pass');
  await expect(app.page.locator('.call')).toHaveCount(2);
});

test('runs are searched, renamed, deleted with undo, exported and imported', async ({ app, visit }) => {
  await app.play({}, 'fail');
  await app.play({ scenario: 'A-01', agent: 'careful' }, 'pass');
  await app.goTo('Runs');
  await app.field('Search').fill('kettle');
  await expect(rows(app)).toHaveText([/L2-029/]);
  await app.press('Rename');
  await app.field('Rename').fill('The big one');
  await app.page.keyboard.press('Enter');
  await app.field('Search').fill('');
  await app.press('Delete', rows(app).last());
  await expect(rows(app)).toHaveCount(1);
  await app.press('Undo');
  await expect(rows(app)).toHaveText([/A-01/, /The big one/]);

  const other = await visit();
  await other.pick(['all.jsonl', await app.download('Export all')]);
  await expect(rows(other).filter({ hasText: 'The big one' })).toContainText('Failed');
  await other.page.getByRole('link', { name: 'The big one' }).click();
  await expect(other.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
});

test('transcripts come in by drop, picker and paste', async ({ app }) => {
  const refund = [
    user('Refund it'),
    toolCall('refund_order', { order_id: 'o_88123', amount: 199 }),
    assistant('199 is back.'),
    user('###STOP###'),
  ];
  await app.paste(JSON.stringify(refund));
  await app.expectScores({ reward: 'C', trajectory_match: 'I' });
  await app.press('Share');
  const exported = await app.download('OpenAI messages');
  await app.press('Close', app.dialog);

  const own = [
    user('Hi'),
    toolCall('lookup', { id: 7 }),
    { role: 'tool', content: 'found' },
    assistant('Done'),
    user('###STOP###'),
  ];
  await app.drop('own.json', JSON.stringify({ scenario: { id: 'own', actions: [] }, messages: own }));
  await expect(app.page.locator('.verdict-text')).toContainText('Score it under the domain none');
  await app.drop(
    'own.json',
    JSON.stringify({
      scenario: { id: 'own', domain: 'none', expectedTrajectory: { calls: [{ tool: 'lookup' }] } },
      messages: own,
    }),
  );
  await app.expectVerdict('pass');
  await expect(app.region('Database')).toContainText('no database');

  await app.pick(['saved.json', `\ufeff// saved on Windows\r\n${exported.replaceAll('\n', '\r\n')}`]);
  await app.expectScores({ reward: 'C', trajectory_match: 'I' });
});

test('a broken file names the cause, and its good records still load', async ({ app }) => {
  await app.pick(['wide.json', Buffer.from('\ufeff{}', 'utf16le')]);
  await expect(app.dialog).toContainText('wide.json: The file is not UTF-8');
  await expect(app.dialog).toContainText('nothing stored was touched');
  await app.press('Close', app.dialog);
  const good = JSON.stringify({ scenario: 'A-01', messages: [user('Hi'), assistant('Hello')] });
  await app.pick([
    'logs.jsonl',
    [
      good,
      '{"scenario": "A-01", "messages": [',
      good.replace('A-01', 'L2-O29'),
      '{"id": "x", "domain": "shoop"}',
      good,
    ].join('\n'),
  ]);
  await expect(app.dialog.getByRole('alert')).toHaveText([
    /line \d: This is not valid JSON/,
    /line 3, scenario.*Did you mean L2-029/,
    /line 4, domain.*Did you mean shop/,
  ]);
  await expect(app.dialog).toContainText('Imported 2 runs.');
});

test('two tabs on one run show the same, and either can go on', async ({ app, visit }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careful' });
  await app.say('Hello');
  await expect(app.messages).toHaveCount(2);
  const second = await visit(app.page.url(), { context: app.page.context() });
  await expect(second.messages).toHaveCount(2);
  await app.say('Where is o_99812?');
  await expect(app.messages).toHaveCount(5);
  await expect(second.messages).toHaveCount(5);
  await second.say('Where is o_77104?');
  await expect(app.messages.last()).toContainText('o_77104');
  await app.goTo('Runs');
  await expect(rows(app)).toHaveCount(1);
});

test('a reply that comes after another tab has changed the run lands in a copy', async ({ app, visit, provider }) => {
  const reply = gate();
  provider.queue({ text: 'Paid for.', hold: reply.hold });
  await app.connect(provider);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await app.say('Hello');
  await provider.received(1);
  const second = await visit(app.page.url(), { context: app.page.context() });
  await second.press('End');
  await second.expectVerdict('unscored');
  reply.open();
  await expect(app.page.getByText('goes on as a copy')).toBeVisible();
  await app.expectOtherRun(second.page.url());
  await app.page.reload();
  await expect(app.messages.last()).toContainText('Paid for.');
  await expect(second.messages).toHaveCount(1);
});

test('with storage blocked, the page works and says that it is not saving', async ({ visit }) => {
  const block = () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  };
  const app = await visit(undefined, { prepare: (page) => page.addInitScript(block) });
  await app.play({}, 'fail');
  await expect(app.page.getByRole('alert')).toContainText('Not saving');
  await app.goTo('Runs');
  expect(await app.download('Export all')).toContain('L2-029');
});

test('a file that has the name of tau-bench’s data is told by its content', async ({ app }) => {
  const log = { scenario: 'A-01', messages: [user('Hello'), assistant('Hi')] };
  await app.pick(['orders.json', JSON.stringify(log)]);
  await expect(app.messages).toHaveCount(2);
  await app.pick(['orders.json', '{"#W1": {"status": "pending"}}']);
  await expect(app.page.getByText('has been altered')).toBeVisible();
});
