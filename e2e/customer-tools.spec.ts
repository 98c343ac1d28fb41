import { readFileSync } from 'node:fs';
import { expect, expectAccessible, gate, test } from './support/test.ts';
import { edited } from './support/workbench.ts';

const chooser = (app) => app.page.locator('.tool-desk > .row > select');
const offered = (app) => chooser(app).locator('option:not([value=""])');
const home = (app) => app.region('At the customer’s home');
const calls = (app, side) => app.conversation.locator(`.call:has([data-side=${side}]) summary code`);

/** Steps 1 to 6, by a person on both sides. */
async function restartByHand(app) {
  await app.choose({ scenario: 'router.en.frozen', agent: 'person' });
  await app.choose({ customer: 'person' });
  await app.say('It is down.');
  await expect(offered(app)).toHaveText(['get_line', 'resume_line']);
  await app.call('get_line', { line_id: 'l_1' });
  await app.say('Please restart it.');
  await expect(offered(app).first()).toHaveText('look_at_light');
  await app.call('restart_router');
  await app.call('open_a_page');
  await expect(app.messages.last().locator('pre')).toContainText('it loads');
  await app.say('It works.');
  await expect(app.messages).toHaveCount(6);
}

test('a person plays both sides with no key, and every panel and the link say who did what', async ({ app, visit }) => {
  await expect(app.page.locator('.panel.status')).toHaveCount(0);
  await restartByHand(app);
  await app.say('Good.');
  await app.press('Leave satisfied');
  await app.expectVerdict('pass');
  await app.messages.nth(3).hover();
  await app.press('Note at step 4');
  await app.dialog.getByRole('textbox').fill('Only they can do this.');
  await app.dialog.locator('.primary').click();
  await expect(app.page.locator('.pinned')).toBeVisible();

  const reader = await visit(await app.link(), { viewport: { width: 1366, height: 768 } });
  await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  await expect(calls(reader, 'customer')).toHaveText(['restart_router()', 'open_a_page()']);
  await expect(calls(reader, 'agent')).toContainText(['get_line']);
  await expect(reader.messages.nth(1)).toContainText('the customer does not see this');
  await expect(reader.messages.nth(3)).toContainText(/the agent does not see this.*Only they can do this/);
  await expect(reader.page.getByRole('list', { name: 'Expected' }).locator('.badge')).toHaveText(['Agent', 'Customer']);
  await expect(reader.page.locator('[data-path="routers.home.connection"]')).toContainText('Customer');
  for (const name of ['Trajectory', 'Database', 'Checks', 'At the customer’s home'])
    await expect(reader.region(name)).toBeInViewport({ ratio: 1 });
  await expect(home(reader)).toContainText('green');
  await expectAccessible(reader.page);
  await reader.field('Rewind').fill('3');
  await expect(home(reader)).toContainText('red');
});

test('a run forks at a customer’s call and before it, and the two compare', async ({ app }) => {
  await restartByHand(app);
  await app.messages.nth(3).hover();
  await app.press('Fork at step 4');
  await expect(app.dialog).toContainText('The agent sees neither this text nor the calls');
  await app.dialog.getByRole('textbox').first().fill('Here goes. ###STOP###');
  await app.press('Go on from this message');
  await expect(app.messages).toHaveCount(4);
  await expect(app.messages.last().locator('[data-unheard]')).toContainText('Here goes.');
  await expect(app.field('Type as the customer…')).toBeVisible();
  await app.expectVerdict('open');

  await app.messages.nth(3).hover();
  await app.press('Fork at step 4');
  await app.press('Redo this message');
  await expect(home(app)).toContainText('red');
  await app.call('factory_reset');
  await app.page.reload();
  await expect(home(app)).toContainText('the Wi-Fi network is gone');

  await app.goTo('Runs');
  await expect(app.page.locator('.run-row')).toHaveCount(3);
  for (const box of (await app.page.getByRole('checkbox').all()).slice(0, 2)) await box.check();
  await app.press('Compare');
  await expect(app.page.locator('.calls .differs [data-side]')).toHaveText(['Customer', 'Customer']);
});

test('a simulator calls its tools, and neither model is shown the other’s', async ({ app, provider }) => {
  const { hold, open } = gate();
  provider.queue(
    'It is down. My line is l_1.',
    { calls: [{ name: 'get_line', args: { line_id: 'l_1' } }] },
    'Please switch it off and on.',
    { text: 'Now where is the switch?', calls: [{ name: 'restart_router', args: {} }], hold },
    'It works.',
    'Good.',
    '###STOP###',
  );
  await app.connect(provider);
  await app.choose({ scenario: 'router.en.frozen', agent: 'model' });
  await app.choose({ customer: 'model' });
  await app.press('Play');
  await provider.received(4);
  await expect(app.page.locator('.moving.customer')).toBeVisible();
  await expect(home(app)).toContainText('red');
  open();
  await app.expectVerdict('pass');
  await expect(app.conversation.locator('[data-unheard]')).toHaveText('Now where is the switch?');
  const [agent, customer] = provider.requests
    .slice(-2)
    .map(({ body }) => JSON.stringify([body.tools, body.messages.slice(1)]));
  expect(agent).not.toMatch(/restart_router|where is the switch|internet_light/);
  expect(customer).toContain('internet_light');
  expect(customer).not.toContain('get_line');
});

test('many tools are grouped and searched, and a scenario can offer only some', async ({ app }) => {
  const router = JSON.parse(readFileSync('datasets/router/domain.json', 'utf8'));
  const dials = Array.from({ length: 30 }, (_, n) => ({
    name: `read_dial_${n}`,
    side: 'customer',
    returns: `Dial: ${n}`,
  }));
  const [schema, seed] = ['schema', 'seed'].map((name) => readFileSync(`datasets/router/${name}.sql`, 'utf8'));
  const domain = { ...router, id: 'dials', schema, seed, tools: [...router.tools, ...dials] };
  const customerTools = ['restart_router', ...dials.slice(1).map(({ name }) => name)];
  const person = { kind: 'person' };
  const run = {
    format: 'rehearsal-run',
    version: 2,
    domain,
    scenario: { id: 'dials', domain: 'dials', customerTools },
    settings: { customer: person, agent: person, lang: 'en' },
    events: ['customer', 'agent'].map((type) => ({ type, by: person, text: 'Hello.', calls: [] })),
  };
  await app.pick(['dials.json', JSON.stringify(run)]);
  await expect(offered(app)).toHaveCount(30);
  await expect(chooser(app).locator('optgroup[label="To change something"] option')).toHaveText(['restart_router']);
  await app.field('Find a tool').fill('factory');
  await expect(app.page.locator('.tool-desk')).toContainText('No tool has those words');
  await app.field('Find a tool').fill('switch OFF');
  await expectAccessible(app.page);
  await app.page.keyboard.press('Enter');
  await expect(app.button('Call')).toBeFocused();
  await expect(app.messages).toHaveCount(2);
  await app.button('Call').dblclick();
  await expect(home(app)).toContainText('green');
  await expect(calls(app, 'customer')).toHaveText(['restart_router()']);
});

test('a recorded script keeps the customer’s calls in their place, also through the form', async ({ app }) => {
  await restartByHand(app);
  await app.press('Make a scenario');
  await app.dialog.locator('.primary').click();
  await app.press('Customer');
  await app.field('Script').fill('Hello?\nIt is down.');
  await app.field('The customer uses restart_router, open_a_page and says').fill('All good.');
  await app.field('Script, part 2').fill('Bye. ###STOP###');
  const done = ['restart_router', 'open_a_page'].map((tool) => ({ tool, args: {} }));
  await expect
    .poll(async () => (await edited(app)).script)
    .toEqual(['Hello?', 'It is down.', { do: done, say: 'All good.' }, 'Bye. ###STOP###']);
});

test('the domain editor tries a customer’s tool, and moves a tool to the other side', async ({ visit }) => {
  const app = await visit('#/domains/router');
  await app.press('Try restart_router');
  await app.press('Call');
  await expect(app.page.locator('.tool-changes')).toContainText('routers.home.connection');
  await app.press('Copy to edit');
  await app.press('Edit tools');
  await app.field('Tool to edit').selectOption({ label: 'resume_line' });
  await app.page.getByLabel('Hands over').check();
  await app.press('The customer’s');
  const side = app.page.locator('.facts li', { hasText: 'resume_line(' }).locator('[data-side]');
  await expect(side).toHaveText('Customer');
  await expect(app.page.getByLabel('Hands over')).toHaveCount(0);
  await app.press('The agent’s');
  await expect(side).toHaveText('Agent');
});
