import { expect } from '@playwright/test';

export const count = (app, verdict) => app.page.locator(`.tiles [data-verdict=${verdict}] dd`);

export async function finished(app, runs) {
  await expect(app.page.locator('[data-finished=true]')).toContainText(String(runs), { timeout: 120_000 });
}

export const REFUND = {
  id: 'refund',
  script: ['Refund o_99812.', 'Yes.', 'Thanks. ###STOP###'],
  actions: [{ tool: 'refund_order', args: { order_id: 'o_99812', amount: 199 } }],
  expectedTrajectory: { mode: 'strict', calls: [{ tool: 'get_order' }, { tool: 'refund_order' }] },
};

/** Fills in the form for a suite of one scenario, which takes `refundingModel` five requests. */
export async function planModelSuite(
  app,
  provider,
  { trials, concurrency = 4, budget = '', prices = ['', ''], judge = false },
) {
  await app.connect(provider, { judge });
  await app.pick(['one.jsonl', JSON.stringify(REFUND)]);
  await expect(app.region('Strength')).toBeVisible();
  await app.goTo('Suites');
  await app.field('Set', app.region('Run a suite')).selectOption('own.one');
  await app.field('Agent').selectOption('model');
  await app.page.getByText('Speed, budget and prices').click();
  const numbers = {
    'Trials of each scenario': trials,
    'Runs side by side': concurrency,
    'Token budget': budget,
    'Price per million in': prices[0],
    'Price per million out': prices[1],
  };
  for (const [label, value] of Object.entries(numbers)) await app.field(label).fill(String(value));
}

export async function startModelSuite(app, provider, numbers) {
  await planModelSuite(app, provider, numbers);
  await app.press('Start');
}
