import { readFileSync } from 'node:fs';
import { failures } from '../src/testing/provider.ts';
import { expect, expectAccessible, gate, test } from './support/test.ts';

const recorded = (name) => JSON.parse(readFileSync(`fixtures/drafts/${name}.json`, 'utf8'));
const follow = (app, name) => app.page.getByRole('link', { name, exact: true }).click();
const ownDomains = (app) => app.region('Your own domains').locator('.list-item');

async function describeBusiness(app, wish) {
  await app.goTo('Domains');
  await follow(app, 'Draft one with your model');
  await app.field('The business').fill(wish);
}

for (const name of ['clinic', 'parking', 'gym']) {
  test(`three clicks make the ${name} from a sentence, and a run on it opens from its link`, async ({
    app,
    provider,
    visit,
  }) => {
    const { wish, replies } = recorded(name);
    provider.queue(...replies);
    await app.connect(provider);
    await describeBusiness(app, wish);
    await app.button('Draft').dblclick();
    await expect(app.region('Progress')).toContainText(/Saved as .*, with 1\d new scenarios/);
    expect(provider.requests).toHaveLength(replies.length);
    await expect(app.region('Coverage')).not.toContainText('None');
    await expect(ownDomains(app)).toHaveCount(1);

    await app.goTo('Playground');
    await app.scenario.click();
    await app.dialog.getByRole('button', { name: JSON.parse(replies[1]).scenarios[0].title }).click();
    await app.play({ customer: 'reference', agent: 'reference' }, 'pass');
    const link = await app.link();
    const reader = await visit(link);
    await reader.expectVerdict('pass');
    expect(await reader.outcome()).toEqual(await app.outcome());
  });
}

test('with no key it says what it needs; a failure, Stop and a reload lose nothing', async ({ app, provider }) => {
  const { wish, replies } = recorded('clinic');
  await describeBusiness(app, wish);
  await expect(app.page.getByText('Drafting needs a model')).toBeVisible();
  await app.connect(provider);
  provider.queue(
    'What a fine idea!',
    replies[0],
    failures.noCredit(),
    { text: '{"scen', hold: gate().hold },
    { text: '{"scen', hold: gate().hold },
  );
  await app.press('Draft');
  await expect(app.region('Progress').getByRole('alert')).toContainText('no credit');
  await app.press('Go on');
  await expect(app.region('Progress')).toContainText('6 characters so far');
  await app.press('Stop');
  await app.press('Go on');
  await provider.received(5);
  await app.page.reload();
  await expect(app.region('Progress')).toContainText('2 requests, 1 repair, 220 tokens');
  await expect(app.region('Domain')).toContainText('Tools');
  await expect(ownDomains(app)).toHaveCount(0);
  await expectAccessible(app.page);

  provider.queue(...replies.slice(1));
  await app.connect(provider);
  await app.press('Go on');
  await expect(app.region('Progress')).toContainText('Saved as');
  expect(provider.requests).toHaveLength(4 + replies.length);
});

test('a second tab follows a draft, and can neither pay for it nor keep it again', async ({ app, provider, visit }) => {
  const { wish, replies } = recorded('parking');
  const { hold, open } = gate();
  provider.queue(replies[0], { text: replies[1], hold });
  await app.connect(provider);
  await describeBusiness(app, wish);
  await app.press('Draft');
  await provider.received(2);
  const other = await visit(app.page.url(), { context: app.page.context() });
  await expect(other.region('Progress')).toContainText('being written in another tab');
  await expect(other.region('Progress').getByRole('button')).toHaveCount(0);
  open();
  await app.press('Start another');
  for (const tab of [app, other]) await expect(tab.field('The business')).toHaveValue('');
  await expect(ownDomains(other)).toHaveCount(1);
});

test('more for a domain comes as a diff, and only what is sound is kept', async ({ app, provider }) => {
  const scenario = {
    id: 'renew',
    signedIn: 'm_1',
    scenario: { instruction: 'Renew b_1.' },
    script: ['Renew b_1.', 'Yes. ###STOP###'],
  };
  const actions = [
    { tool: 'get_member', args: { member_id: 'm_1' } },
    { tool: 'renew_loan', args: { book_id: 'b_1' } },
  ];
  const scenarios = [
    { ...scenario, actions },
    { ...scenario, id: 'typo', actions: [{ tool: 'renew_laon', args: {} }] },
  ];
  provider.queue(JSON.stringify({ domain: { moreSchema: 'CREATE TABLE late_fees (id TEXT);' }, scenarios }));
  provider.options.respond = () => JSON.stringify({ scenarios });
  await app.connect(provider);
  await app.goTo('Domains');
  await app.page.getByRole('button', { name: /template/i }).click();
  await expect(app.region('Tables')).toContainText('loans');
  await app.press('Ask for more');
  await expect(app.region('Coverage')).toContainText('renew_loan');
  await app.field('What to add or change').fill('Add a late fee');
  await app.press('Draft');
  await expect(app.region('Progress')).toContainText('The repairs are used up');
  await expect(app.region('Changes to the domain').locator('ins')).toContainText('late_fees');
  await expect(app.region('Scenarios')).toContainText(/1 of 2 sound.*Did you mean renew_loan/s);
  await expectAccessible(app.page);
  expect(JSON.stringify(JSON.parse(await app.stored()).tables)).not.toContain('late_fees');

  await app.button('Keep what is sound').dblclick();
  await expect(app.region('Progress')).toContainText('Saved as my-library, with 1 new scenario.');
  const ids = Object.values(JSON.parse(await app.stored()).tables.scenarios).map((stored) => stored.scenario.id);
  expect(ids.filter((id) => /^(renew(-\d)?|typo)$/.test(id))).toEqual(['renew', 'renew-2']);
  await follow(app, 'Open the domain');
  await expect(app.region('Tables')).toContainText('late_fees');
  await expect(ownDomains(app)).toHaveCount(1);
});
