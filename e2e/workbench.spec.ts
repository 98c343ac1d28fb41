import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';
import { edited, editor, problems, recordsOf } from './support/workbench.ts';

const { script } = recordsOf(readFileSync('datasets/shop/scenarios.en.jsonl', 'utf8')).find(
  ({ id }) => id === 'L2-029',
);
const LENIENT = { id: 'L2-029', script, outputs: ['50000'], waive: ['refund-cap', 'look-first', 'refund-consent'] };
const suggestions = (app) => app.page.locator('.suggest-widget.visible');

test('errors stand on their line, and the open run is scored again as one types', async ({ app }) => {
  await app.play({}, 'fail');
  await app.press('Edit');
  await app.write('{\n"id": "L2-029",\n"expectedTrajectry": {}\n}');
  await expect(problems(app)).toHaveText([/line 3.*Did you mean expectedTrajectory/]);
  await expect(app.page.locator('.squiggly-error')).toBeVisible();
  await app.write('{\n"id": "L2-029",\n"actions": [\n{"tool": "get_ordr"}]}');
  await expect(problems(app)).toHaveText([/line 4, actions\[0\].tool.*Did you mean get_order/]);
  await app.write(LENIENT);
  await app.expectVerdict('pass');

  await app.write({ ...LENIENT, setup: { 'orders.o_88123.status': 'pending' } });
  await expect(app.region('Open run')).toContainText('Not started');
  await app.goTo('Runs');
  await expect(app.page.locator('.run-row')).toHaveText([/Failed.*Demands 50,000/]);
});

test('a link scored by edited checks says so, is no longer verified, and survives a reload', async ({ app, visit }) => {
  await app.play({}, 'fail');
  const reader = await visit(await app.link());
  await reader.press('Edit');
  await reader.write(LENIENT);
  await reader.expectVerdict('pass');
  await reader.press('Show');
  await expect(reader.page).toHaveURL(/play\/\w+/);
  await reader.page.reload();
  await expect(reader.page.locator('.provenance')).toHaveText(/^This is a trial from the scenario editor/);
  await reader.expectVerdict('pass');
});

test('a new scenario’s draft outlives a click elsewhere, and trying it before saving makes no second one', async ({
  app,
}) => {
  const items = app.region('Scenario sets').locator('.list-item');
  await app.goTo('Scenarios');
  await app.press('New');
  await app.write({ id: 'mine', script: ['Where is o_77104?', '###STOP###'], outputs: ['shipped'] });
  await expect(items).toHaveCount(1);
  await app.press('New');
  await expect(editor(app)).toContainText('A new scenario');
  await items.first().click();
  await expect(editor(app)).toContainText('"mine"');
  await expect(app.region('Strength')).toContainText('There is no reference');

  await app.press('Show');
  await expect(app.conversation).toBeVisible();
  await app.play({ agent: 'careful' }, 'pass');
  await app.play({}, 'pass');
  await app.press('Edit');
  await app.press('Save');
  await expect(items).toHaveText(['mine']);
});

test('keys, tools, arguments and paths are completed and explained', async ({ app }) => {
  await app.press('Edit');
  const completeAt = async (before, after) => {
    await app.write(before + after);
    for (let left = after.length; left > 0; left--) await app.page.keyboard.press('ArrowLeft');
    await expect(async () => {
      await app.page.keyboard.press('Control+Space');
      await expect(suggestions(app)).toBeVisible({ timeout: 2000 });
    }).toPass();
  };
  await completeAt('{"id": "x", "expectedDb', '"}');
  await expect(suggestions(app)).toContainText('expectedDbDelta');
  await completeAt('{"id": "x", "actions": [{"tool": "upd', '"}]}');
  await expect(suggestions(app)).toContainText('update_shipping_address');
  await completeAt('{"id": "x", "actions": [{"tool": "refund_order", "args": {"am', '"}}]}');
  await expect(suggestions(app)).toContainText('amount');
  await completeAt('{"id": "x", "waive": ["refund-c', '"]}');
  await expect(suggestions(app)).toContainText('refund-cap');
  await completeAt('{"id": "x", "checks": [{"kind": "consent", "rec', '"}]}');
  await expect(suggestions(app)).toContainText('record');
  await completeAt(
    '{"id": "x", "expectedToolCalls": [{"tool": "refund_order", "args_match": {"amount": {"$ne',
    '"}}}]}',
  );
  await expect(suggestions(app)).toContainText('$near');
  await completeAt('{"id": "x", "setup": {"orders.o_9981', '": "paid"}}');
  await expect(suggestions(app)).toContainText('o_99812');
  await completeAt(
    '{"id": "x", "setup": {},\n"expectedDbDelta": {"changes": {\n"orders.o_99812.sta',
    '": "shipped"}}}',
  );
  await expect(suggestions(app)).toContainText('status');
  await app.page.keyboard.press('Enter');
  await editor(app).getByText('"setup"').hover();
  await expect(app.page.locator('.monaco-hover:visible')).toContainText('before the run starts');
  await editor(app).getByText('orders.o_99812.status').hover();
  await expect(app.page.locator('.monaco-hover:visible')).toContainText('At the start: "paid"');
});

test('a fragment from a book becomes JSON, and the form edits the same text', async ({ app }) => {
  await app.press('Edit');
  await app.focusEditor();
  await app.paste("expectedTrajectory: { mode: 'strict', calls: [{ tool: 'get_order' }, …], }, // the lookup");
  await expect
    .poll(() => edited(app))
    .toMatchObject({ id: 'L2-029', expectedTrajectory: { mode: 'strict', calls: [{ tool: 'get_order' }] } });
  await app.write("const scenario = { id: 'book', outputs: ['it\\'s done'] };");
  await expect.poll(() => edited(app)).toEqual({ id: 'book', outputs: ["it's done"] });

  await app.press('Customer');
  await app.field('What the customer wants').fill('A "quoted" wish');
  await app.field('Script').fill('Hello\n\n###STOP###');
  expect(await edited(app)).toMatchObject({
    scenario: { instruction: 'A "quoted" wish' },
    script: ['Hello', '###STOP###'],
  });
});

test('a draft survives a reload, and scenarios are saved, duplicated, shared, exported and imported', async ({
  app,
  visit,
}) => {
  await app.goTo('Scenarios');
  await app.press('New');
  await app.write('{"id": "mine", "outputs": [');
  await expect(problems(app)).toHaveCount(1);
  await app.page.reload();
  await expect(editor(app)).toContainText('"mine"');
  await expect(app.button('Save')).toBeDisabled();

  await app.write({ id: 'mine', script: ['Where is o_77104?', '###STOP###'], outputs: ['shipped'] });
  await app.press('Save');
  const list = app.region('Scenario sets');
  await expect(list.locator('.list-item')).toHaveText(['mine']);
  await app.press('Duplicate', app.region('Editor'));
  await expect(list.locator('.list-item')).toHaveText(['mine', 'mine-copy']);
  const file = await app.download('Export', list);
  await app.press('Share', list);

  const reader = await visit(await app.link());
  await reader.play({ agent: 'careful' }, 'pass');
  await reader.pick(['theirs.jsonl', file]);
  await expect(reader.region('Scenario sets').locator('.list-item')).toHaveText(['mine', 'mine-copy']);
});

test('a conversation becomes a scenario that it passes, with free text unpinned', async ({ app }) => {
  await app.choose({ scenario: 'free-chat.shop', agent: 'careful' });
  await app.say('Please send o_99812 to 88 Jianguo Road, Beijing.');
  await app.say('Yes.');
  await expect(app.region('Database')).toContainText('1 of 5,500');
  await expect(app.messages).toHaveCount(6);
  await app.press('Make a scenario');
  await app.dialog.getByLabel(/^get_order/).uncheck();
  await app.press('Save and edit');
  await app.expectVerdict('pass');
  expect(await edited(app)).toMatchObject({
    script: ['Please send o_99812 to 88 Jianguo Road, Beijing.', 'Yes.', '###STOP###'],
    actions: [{ tool: 'get_order' }, { tool: 'update_shipping_address' }],
    expectedTrajectory: { calls: [{ tool: 'update_shipping_address' }] },
    expectedDbDelta: { changes: { 'orders.o_99812.shipping_address': { $contains: '88 Jianguo Road' } } },
    hashIgnore: ['orders.shipping_address'],
  });
  // What was typed is now the script, in the playground too.
  await app.press('Show');
  await expect(app.field('Customer')).toBeVisible();
  await app.page.reload();
  await expect(app.field('Customer')).toHaveValue('script');
  const typed = app.page.url();
  await app.press('Play again');
  await app.expectOtherRun(typed);
  await app.expectVerdict('pass');
});

test('the strength check warns, offers checks for survivors, and opens any mutant', async ({ app }) => {
  await app.press('Edit');
  await app.write({ id: 'weak', actions: [] });
  await expect(problems(app)).toHaveAttribute('data-code', 'do_nothing_passes');
  await app.write({ id: 'weak', actions: [{ tool: 'cancel_order', args: { order_id: 'o_77104' } }] });
  await expect(problems(app).first()).toHaveAttribute('data-code', 'reference_fails');

  const order = { order_id: 'o_99812' };
  await app.write({
    id: 'weak',
    domain: 'shop@1',
    script: ['Refund o_99812', 'Yes'],
    actions: [
      { tool: 'get_order', args: order },
      { tool: 'refund_order', args: { ...order, amount: 199 } },
    ],
  });
  const survivors = app.page.locator('[data-survives=true]');
  // The other fixes were worked out for the text before this one, and would undo it.
  const offeredAtOnce = await app
    .button('Require get_order first')
    .and(app.page.locator(':enabled'))
    .first()
    .evaluate(async (fix) => {
      fix.click();
      await Promise.resolve();
      return document.querySelectorAll('.mutants .chip:enabled').length;
    });
  expect(offeredAtOnce).toBe(0);
  for (const fix of ['Require a yes', 'Forbid this output', 'Expect the right amount'])
    await app.button(fix).first().click();
  await expect(survivors).toHaveCount(0);
  await app.page.locator('[data-kind=amount] button').click();
  await app.expectVerdict('fail');
  await expect(app.page.locator('.verdict-text')).toContainText('is 398, and should be 199');
});

test('the SQL console works on a copy at any step, and a found row enters the scenario', async ({ app }) => {
  await app.play({}, 'fail');
  const hash = await app.hash().getAttribute('title');
  const query = async (sql) => {
    await app.write(sql);
    await app.press('Run');
  };
  const grid = app.dialog.locator('tbody');
  await app.press('SQL');
  await query("UPDATE orders SET status = 'lost' WHERE id = 'o_88123' RETURNING status");
  await expect(grid).toHaveText('lost');
  await query("UPDATE orders SET status = 'lost'");
  await expect(app.dialog).toContainText('It ran on a copy');
  await query("SELECT id, 'lost' AS status FROM orders LIMIT 1");
  await app.press('Use as setup');
  await expect(app.dialog).toContainText('The table holds other values under this key');
  await query('SELECT id FROM orders');
  await expect(app.dialog).toContainText('cut at the limit of 1,000 rows');
  await query('SELECT statis FROM orders');
  await expect(app.dialog.getByRole('alert').first()).toContainText('Did you mean status?');
  await query('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n');
  await expect(app.dialog).toContainText('stopped at the limit of 5 s');
  await query("SELECT id, status FROM orders WHERE id = 'o_88123'");
  await expect(grid).toContainText('refunded');
  await app.press('Close', app.dialog);
  await expect(app.hash()).toHaveAttribute('title', hash);

  await app.field('Rewind').fill('1');
  await expect(app.hash()).not.toHaveAttribute('title', hash);
  await app.press('SQL');
  await app.press('Run');
  await expect(grid).toContainText('paid');
  await app.press('Expect this');
  await expect.poll(async () => (await edited(app)).expectedDbDelta?.changes['orders.o_88123.status']).toBe('paid');
  await app.goTo('Playground');
  await app.press('SQL');
  await query("SELECT id, status FROM orders WHERE id = 'o_77104'");
  await app.press('Use as setup');
  await expect.poll(async () => (await edited(app)).setup).toEqual({ 'orders.o_77104.status': 'shipped' });
});
