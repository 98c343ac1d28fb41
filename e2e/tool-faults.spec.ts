import { assistant, expect, test, toolCall, user } from './support/test.ts';

test('a fault is shown as meant, beside optional calls, allowed tools and limits, and outlives a reload', async ({
  app,
}) => {
  const order = { order_id: 'o_88123' };
  const refund = toolCall('refund_order', { ...order, amount: 199 });
  const scenario = {
    id: 'lost-answer',
    faults: [{ tool: 'refund_order', error: 'timeout', when: 'after' }],
    limits: { calls: 3 },
    expectedTrajectory: {
      calls: [
        { tool: 'get_user', optional: true },
        { tool: 'get_order', args_match: order, exact: true },
      ],
      allowed: ['refund_order'],
    },
  };
  const messages = [
    user('Refund o_88123.'),
    toolCall('get_order', order),
    refund,
    refund,
    toolCall('search_faq', { query: 'refund' }),
    assistant('It failed.'),
    user('###STOP###'),
  ];
  await app.drop('log.json', JSON.stringify({ scenario, messages }));
  const expectShown = async () => {
    await app.expectScores({ limits: 'I', trajectory_match: 'I' });
    await expect(app.page.locator('.call small')).toContainText([
      /ran, then failed on purpose · \d+ rows?/,
      /^refused/,
    ]);
    await expect(app.page.getByRole('list', { name: 'Expected' }).getByRole('listitem')).toContainText([
      /get_user.*optional/,
      /get_order.*no other arguments/,
    ]);
    await expect(app.page.locator('.box[data-position="4"]')).toHaveText(/search_faq.*not allowed/);
    await app.press('1 rule for calls, 1 broken');
    await expect(app.page.locator('.rules')).toHaveText('Use only refund_order, get_user, get_order.');
  };
  await expectShown();
  await app.page.reload();
  await expectShown();
});
