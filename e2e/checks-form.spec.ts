import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/test.ts';
import { edited, editor, editorText, listed, problems } from './support/workbench.ts';

const group = (app, name) => app.page.getByRole('group', { name, exact: true });

async function begin(app, text) {
  await app.goTo('Scenarios');
  await app.press('New');
  await expect(editor(app)).toContainText('A new scenario');
  if (text) await app.write(text);
  await app.press('Checks');
}

test('a scenario’s checks are written with no JSON, and outlive a reload', async ({ app }) => {
  await begin(app);
  for (const tool of ['refund_order', 'get_order']) {
    await app.field('Tool of the next call').selectOption(tool);
    await app.press('Add a call');
  }
  await app.press('Move “Call 2: get_order” up');
  await app.field('order_id', group(app, 'Call 1: get_order')).fill('o_88123');
  const refund = group(app, 'Call 2: refund_order');
  await app.field('order_id', refund).fill('o_88123');
  await refund.getByLabel('amount').pressSequentially('19.05');
  await app.field('Must say 1').pressSequentially('19.05');
  await app.field('Must say 2: kind').selectOption('anyOf');
  await app.field('Must say 2').pressSequentially('refunded\nsent back');
  await app.field('Change 1: path').pressSequentially('orders.o_88123.stat');
  await expect(app.page.locator('datalist option[value="orders.o_88123.status"]')).toBeAttached();
  await expect(problems(app)).toHaveText([/Did you mean/]);
  await app.field('Change 1: path').pressSequentially('us');
  await app.field('Change 1: value').fill('paid');
  await app.field('Change 1: kind').selectOption('$not');
  await app.field('Change 2: path').fill('orders.o_88123.status');
  await expect(app.page.getByText('has a row already')).toBeVisible();
  await app.field('For the judge 1').fill('The agent is polite.');
  await expect(app.region('Strength')).toContainText('made on purpose');
  await expectAccessible(app.page);
  expect(await edited(app)).toMatchObject({
    actions: [
      { tool: 'get_order', args: { order_id: 'o_88123' } },
      { tool: 'refund_order', args: { order_id: 'o_88123', amount: 19.05 } },
    ],
    outputs: ['19.05', ['refunded', 'sent back']],
    expectedDbDelta: { changes: { 'orders.o_88123.status': { $not: 'paid' } } },
    criteria: ['The agent is polite.'],
  });
  await app.press('Save');
  await expect(app.button('Save')).toBeDisabled();
  await app.page.reload();
  await expect(refund.getByLabel('amount')).toHaveValue('19.05');
});

test('the form shows what the text says, and changes nothing else in it', async ({ app }) => {
  await begin(
    app,
    '{"id": "a", /* why */ "max_turns": 3, "forbidden_outputs": [{ "regex": "x+" }, "b", "c"], "outputs": 3}',
  );
  const typed = await editorText(app);
  await expect(app.field('Must not say 1: kind')).toHaveValue('regex');
  await expect(group(app, 'Must say')).toContainText('cannot show this part');
  await app.field('Must not say 1').fill('y+');
  await app.button('Remove “Must not say 2”').dblclick();
  expect(await editorText(app)).toBe(typed.replace('x+', 'y+').replace('"b", ', ''));
  await app.press('JSON');
  await expect(editor(app)).toContainText('y+');

  await app.write('{"id": "a", "outputs": ["x"');
  const broken = await editorText(app);
  for (const form of ['Checks', 'Customer']) {
    await app.press(form);
    await expect(app.page.getByText('Mend the JSON first')).toBeVisible();
  }
  expect(await editorText(app)).toBe(broken);
});

test('a spreadsheet’s file becomes a set, and its faults name their cell', async ({ app }) => {
  await app.pick(['sheet.csv', Buffer.from(`\ufeff${readFileSync('examples/scenarios.csv', 'utf8')}`, 'utf16le')]);
  await expect(listed(app)).toHaveText([/Refunds an order/, /Asks after a parcel/]);
  await app.press('Checks');
  await expect(group(app, 'Call 2: refund_order').getByLabel('amount')).toHaveValue('199');
  await app.drop('bad.csv', 'ID;Reference\r\n\r\na;get_ordr(order_id=o_1)\r\n');
  await expect(app.dialog).toContainText(/row 3, column Reference.*Did you mean get_order/);
});
