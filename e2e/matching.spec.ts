import { assistant, expect, expectAccessible, test, toolCall, user } from './support/test.ts';
import { writeFile } from './support/workbench.ts';

const order = { order_id: 'o_88123' };
const lookUp = { tool: 'get_order', args: order };
const SCENARIO = {
  id: 'either-way',
  actions: [lookUp, { tool: 'refund_order', args: { ...order, amount: 199 } }],
  alternatives: [[lookUp, { tool: 'refund_order', args: { ...order, amount: 189 } }]],
  expectedTrajectory: {
    calls: [
      { tool: 'search_faq', optional: true },
      { tool: 'get_order', args_match: order, exact: true },
      { tool: 'refund_order', args_match: { order_id: { $regex: '^o_\\d+$' }, amount: { $near: [194, 5] } } },
    ],
    allowed: ['add_note'],
  },
  outputs: [{ regex: '1[89]9' }],
  limits: { calls: 2 },
};
const logOf = (...calls) => {
  const messages = [
    user('Refund o_88123, less the postage: ¥189.'),
    ...calls.map(([tool, args]) => toolCall(tool, args)),
    assistant('Shall I refund ¥189?'),
    user('Yes.'),
    toolCall('refund_order', { ...order, amount: 189 }),
    assistant('Done: ¥189.'),
    user('###STOP###'),
  ];
  return ['log.json', JSON.stringify({ scenario: SCENARIO, messages })];
};

test('a run passes by a second reference, with an optional call left out, and fails by a stray tool', async ({
  app,
}) => {
  await app.pick(logOf(['get_order', order]));
  await app.expectVerdict('pass');
  await expect(app.hash('reference')).toHaveAttribute('title', await app.hash().getAttribute('title'));
  await expect(app.region('Trajectory')).toContainText('optional');
  await expectAccessible(app.page);

  await app.pick(logOf(['get_order', order], ['get_user', { user_id: 'u_001' }]));
  await app.expectVerdict('fail');
  await app.expectScores({ reward: 'C', trajectory_match: 'I', limits: 'I' });
  await app.page.goBack();
  await app.expectVerdict('pass');
});

test('a domain’s checks are completed as they are typed, and a wrong one is explained', async ({ app }) => {
  await app.goTo('Domains');
  await app.press('Start from the template');
  await writeFile(
    app,
    'checks.json',
    '[{"id": "x", "rule": "Look first.", "kind": "order", "tools": ["renew_lone"], "after": ["get_loan"]}]',
  );
  await expect(app.page.locator('.problems')).toContainText('Did you mean renew_loan');
  await app.write('[{"id": "x", "kind": ');
  await app.page.keyboard.press('Control+End');
  await app.page.keyboard.press('Control+Space');
  await expect(app.page.locator('.suggest-widget')).toContainText('consent');
});
