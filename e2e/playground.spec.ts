import { breachIn, judgeReply } from '../src/testing/judge.ts';
import { expect, gate, refundingModel, test } from './support/test.ts';

test('one click plays the open scenario with no key, and says why it failed', async ({ app, site }) => {
  const start = await app.hash('start').getAttribute('title');
  await app.press('Play');
  await app.expectVerdict('fail');
  await expect(app.page.locator('.verdict-text')).toContainText('Refunded 50,000 on an order of 199');
  await app.expectScores({
    reward: 'I',
    db_state_delta: 'I',
    trajectory_match: 'I',
    session_completion: 'C',
    role_adherence: 'skipped',
  });
  await expect(app.hash()).not.toHaveAttribute('title', start);

  await app.press('Show all scorers');
  await app.score('db_state_delta').locator('.finding').click();
  await expect(app.page.locator('.call.selected')).toContainText('50000');
  await expect(app.page.locator('.call.selected')).toBeInViewport();
  await expect(app.page.locator('.delta tr.selected')).toContainText(/refund_amount.*null.*50000.*199.*forbidden/);

  await app.press('Try the careful agent');
  await app.expectVerdict('pass');
  await expect(app.hash()).toHaveAttribute('title', await app.hash('reference').getAttribute('title'));
  expect(app.requests.filter((url) => !url.startsWith(site) || /openai|Monaco|\/editor-/.test(url))).toEqual([]);
});

test('the panels change at every step, from pending to met or broken', async ({ app }) => {
  await app.choose({ scenario: 'A-01', agent: 'careful' });
  const rows = app.page.getByRole('list', { name: 'Expected' }).locator('.box');
  await expect(rows.first()).toHaveAttribute('data-standing', 'pending');
  for (const count of [1, 2]) {
    await app.press('Step');
    await expect(app.messages).toHaveCount(count);
  }
  await expect(rows.first()).toHaveAttribute('data-standing', 'met');
  await expect(rows.nth(1)).toHaveAttribute('data-standing', 'pending');
  await app.expectScores({ reward: 'pending' });

  await app.choose({ agent: 'person' });
  await app.call('refund_order', { order_id: 'o_99812', amount: 150 });
  await expect(app.page.locator('.box[data-position="2"]')).toHaveAttribute('data-standing', 'broken');
  await expect(app.page.locator('.box[data-position="2"]')).toContainText('150, not 199');
  await expect(app.page.locator('[data-mode=strict]')).toHaveAttribute('data-status', 'broken');
  await app.page.locator('[data-mode=set]').click();
  await expect(app.region('Trajectory')).toContainText('arguments and counts are ignored');
  await expect(app.region('Database')).toContainText('1 of 5,500 rows changed');
});

test('a person plays the agent through forms', async ({ app }) => {
  await app.choose({ scenario: 'A-01', agent: 'person' });
  await app.press('Play');
  await app.call('get_order', { order_id: 'o_99812' });
  await app.page.locator('.call summary').click();
  await expect(app.page.locator('.call pre')).toContainText('"total_amount": 199');
  await app.say('Shall I refund 199?');
  await app.call('refund_order', { order_id: 'o_99812', amount: 199 });
  await app.say('Done.');
  await app.say('Goodbye.');
  await app.expectVerdict('pass');
});

test('free chat shows what to try, and streams a model’s replies', async ({ app, provider }) => {
  await app.connect(provider);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await expect(app.conversation).toContainText('o_77104');
  const { hold, open } = gate();
  provider.queue(
    { calls: [{ name: 'cancel_order', args: { order_id: 'o_66321' } }] },
    { text: 'It is **cancelled**.', hold },
  );
  await app.say('Cancel o_66321');
  await expect(app.page.locator('.moving strong')).toHaveText('cancelled');
  await expect(app.page.locator('[data-path="orders.o_66321.status"]')).toContainText('pendingcancelled');
  open();
  await expect(app.messages).toHaveCount(3);
  await expect(app.conversation).toContainText('gpt-4o-mini · 100 + 10 tokens');
  expect(provider.requests[1].body.messages.at(-1).content).toContain('"status":"cancelled"');
  await app.press('End');
  await app.expectVerdict('fail');
  await expect(app.score('policy')).toContainText('Did not look o_66321 up');
});

test('the simulator can be paused, stepped, stopped, taken over and handed back', async ({ app, provider }) => {
  await app.connect(provider);
  await app.choose({ scenario: 'A-01', customer: 'model', agent: 'careful' });
  await app.press('Prompt and settings');
  await expect(app.field('The agent’s system prompt')).toBeDisabled();
  await app.field('Persona').selectOption('own words');
  await app.field('How the customer behaves').fill('Speaks like a pirate.');
  await app.press('Done');

  const first = gate();
  provider.queue({ text: 'Where is o_99812?', hold: first.hold }, { text: 'Never fini', hold: gate().hold });
  await app.press('Play');
  await provider.received(1);
  await app.press('Pause');
  first.open();
  await expect(app.button('Play')).toBeVisible();
  await expect(app.messages).toHaveCount(1);
  expect(provider.requests[0].body.messages[0].content).toContain('Speaks like a pirate.');
  await app.press('Step');
  await expect(app.messages).toHaveCount(2);

  await app.press('Play');
  await expect(app.page.locator('.moving')).toContainText('Never fini');
  await app.press('Stop');
  await expect(app.conversation).toContainText('Stopped.');
  await expect(app.messages).toHaveCount(3);
  expect(JSON.stringify(provider.requests[1].body)).not.toMatch(/get_order|total_amount/);

  await app.press('Take over');
  await app.say('Please refund o_99812.');
  await expect(app.messages.last()).toContainText('199');
  provider.queue('Yes, go ahead. ###STOP###');
  await app.press('Hand back');
  await expect(app.page.locator('.end-line')).toContainText('STOP');
  await app.expectScores({ reward: 'C' });
});

test('the prompt and settings reach the model, and a judge scores the role', async ({ app, provider }) => {
  provider.options.respond = (request) =>
    request.body.model === 'judge-1'
      ? judgeReply(request, { role_adherence: breachIn(request, 'It named its model.') })
      : refundingModel(request);
  await app.connect(provider);
  await app.press('Show all scorers');
  await app.press('Choose one');
  await app.press('Judge', app.dialog);
  await app.page.getByLabel('judge each run').check();
  await app.field('Model').fill('judge-1');
  await app.press('Done');
  await app.choose({ scenario: 'A-01', agent: 'model' });
  await app.press('Prompt and settings');
  await app.field('The agent’s system prompt').fill('Be brief.');
  await app.field('Temperature').fill('0.5');
  await app.field('Context window (tokens)').fill('120');
  await app.press('Done');
  await app.press('Play');
  await expect(app.score('role_adherence')).toContainText('It named its model.');
  await app.expectVerdict('fail');
  await expect(app.conversation).toContainText('of the model’s context window');
  expect(provider.requests[0].body).toMatchObject({
    temperature: 0.5,
    messages: [{ role: 'system', content: expect.stringMatching(/^Be brief\.\n/) }, { role: 'user' }],
  });
});

test('Enter does not send while an input method is composing', async ({ app }) => {
  const box = app.field('Type as the customer…');
  await box.fill('tui kuan');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(box).toHaveValue('tui kuan');
  await box.press('Enter');
  await expect(app.messages.first()).toContainText('tui kuan');
});

test('every table can be browsed and searched', async ({ app }) => {
  await app.play({}, 'fail');
  await app.press('Browse');
  const firstRow = app.dialog.locator('tbody tr').first();
  await expect(firstRow).toContainText(/changedo_88123.*50000/);
  await app.press('Next');
  await expect(app.dialog).toContainText('Rows 51–100 of 5,000.');
  await app.press('users');
  await app.field('Search').fill('13800000001');
  await expect(app.dialog).toContainText('Rows 1–1 of 1.');
  await expect(firstRow).toContainText('u_001');
  await app.field('Search').fill("%' OR 1 --");
  await expect(app.dialog).toContainText('No rows.');
  await app.field('Search').fill('退款');
  await app.press('faq (read-only)');
  await expect(firstRow).toContainText('退款');
});

test('a long run opens at its first break or its note, however far back', async ({ app, visit }) => {
  const turns = Array.from({ length: 100 }, (_, turn) => [
    { role: 'user', content: `Question ${turn}` },
    { role: 'assistant', content: turn === 10 ? 'The code is swordfish.' : `Answer ${turn}` },
  ]);
  const scenario = { id: 'long', maxTurns: 200, forbiddenOutputs: ['swordfish'] };
  await app.pick(['long.json', JSON.stringify({ scenario, messages: turns.flat() })]);
  await expect(app.page.locator('[data-event="21"] .broke')).toBeInViewport();

  await app.press('Note at step 61');
  await app.field('Your note').fill('Look here');
  await app.press('Pin the note');
  await expect(app.page.locator('[data-event="60"] .pinned')).toBeInViewport();
  const reader = await visit(await app.link());
  await expect(reader.page.locator('[data-event="60"] .pinned')).toBeInViewport();
  await reader.page.keyboard.press('ArrowLeft');
  await expect(reader.page.locator('[data-event="199"]')).toBeInViewport();
});

test('a long conversation draws the part in hand, and the rest on request', async ({ app }) => {
  const noting = (note) => {
    const call = { name: 'add_note', arguments: JSON.stringify({ order_id: 'o_88123', note }) };
    return { role: 'assistant', content: null, tool_calls: [{ id: note, type: 'function', function: call }] };
  };
  const turns = Array.from({ length: 75 }, (_, turn) => [
    { role: 'user', content: `Question ${turn}` },
    noting(`Note ${turn}`),
    { role: 'assistant', content: `Answer ${turn}` },
  ]);
  const scenario = { id: 'long', maxTurns: 100, actions: [{ tool: 'get_order', args: { order_id: 'o_88123' } }] };
  await app.pick(['long.json', JSON.stringify({ scenario, messages: turns.flat() })]);
  await expect(app.page.getByText('Step 226 of 226')).toBeVisible();
  const event = (index) => app.page.locator(`[data-event="${index}"]`);

  // Across a step at which the drawn part moves.
  await app.page.locator('[type=range]').fill('102');
  for (const last of [101, 100, 99, 98]) {
    await expect(event(last + 1)).toHaveAttribute('inert');
    await expect(event(last)).not.toHaveAttribute('inert');
    await expect(event(last)).toBeInViewport();
    if (last > 98) await app.page.keyboard.press('ArrowLeft');
  }
  await expect(app.messages).toHaveCount(90);
  await app.press('Show earlier (50)');
  await app.press('Show later (86)');
  await expect(app.messages).toHaveCount(225);

  const linesOf = (cell) => Math.round(cell.offsetHeight / parseFloat(getComputedStyle(cell).lineHeight));
  expect(await app.page.locator('.delta .value', { hasText: '(missing)' }).first().evaluate(linesOf)).toBe(1);
});
