import { expect, gate, test } from './support/test.ts';
import { editor, editorText, listed, problems, recordsOf } from './support/workbench.ts';

const LENIENT = { id: 'L2-029', title: 'Lenient', script: ['Where is o_77104?', '###STOP###'], outputs: ['shipped'] };
const saved = (app) => expect(app.page.getByText(/^Saved /).last()).toBeVisible();

test('the workbench leaves the playground’s run alone until its scenario is saved', async ({ app }) => {
  const playing = app.page.url();
  await app.press('Edit');
  await app.write(LENIENT);
  await expect(app.button('Save')).toBeEnabled();
  await app.play({ agent: 'careful' }, 'pass');
  await app.goTo('Playground');
  await expect(app.page).toHaveURL(playing);
  await expect(app.field('Agent')).toHaveValue('careless');
  await expect(app.scenario).toContainText('Demands 50,000');

  await app.goTo('Scenarios');
  await app.expectVerdict('pass');
  await app.press('Save');
  await saved(app);
  await app.goTo('Playground');
  await expect(app.scenario).toContainText('Lenient');
});

test('a played run says that its scenario was saved since, and plays the new one again', async ({ app }) => {
  await app.play({}, 'fail');
  await app.press('Edit');
  await app.write(LENIENT);
  await app.press('Save');
  await saved(app);
  await app.goTo('Playground');
  await expect(app.page.locator('.provenance')).toContainText('older version');
  await app.play({}, 'pass');
});

test('a built-in scenario edited twice is saved once, with its comments, and the second save can be undone', async ({
  visit,
}) => {
  const app = await visit('#/scenarios/shop.en.B-01');
  await app.write('{"id": "B-01", "maxTurns": 5} // first');
  await app.button('Save').dblclick();
  await expect(listed(app)).toHaveText(['B-01']);
  await app.page.reload();
  await expect(editor(app)).toContainText('first');

  await app.field('Set').selectOption('shop');
  await app.field('Search').fill('B-01');
  await listed(app).click();
  await expect(app.page.getByText('Saving replaces your earlier edit')).toBeVisible();
  await app.write('{"id": "B-01", "maxTurns": 6} // second');
  await app.press('Save');
  await expect(listed(app)).toHaveText(['B-01']);
  await expect(editor(app)).toContainText('second');
  await app.press('Undo');
  await expect(editor(app)).toContainText('first');
  await app.goTo('Playground');
  await expect(app.scenario).toHaveAttribute('data-scenario', 'B-01');
});

test('a row from the console never replaces a draft that has an error', async ({ app }) => {
  const broken = '{"id": "L2-029", // mine\n"outputs": [';
  await app.press('Edit');
  await app.write(broken);
  await expect(problems(app)).toHaveCount(1);
  const typed = await editorText(app);
  await app.goTo('Playground');
  await app.press('SQL');
  await app.write("SELECT id, status FROM orders WHERE id = 'o_77104'");
  await app.press('Run');
  await app.press('Use as setup');
  await expect(app.page.getByText('The row was not added')).toBeVisible();
  await expect(editor(app)).toContainText('// mine');
  expect(await editorText(app)).toBe(typed);
  await app.write(`${broken}]}`);
  await app.press('Add the row');
  await expect.poll(() => editorText(app)).toMatch(/\/\/ mine[^]*"orders.o_77104.status": "shipped"/);
});

test('a set’s export leaves a draft out and says so, and Discard and Delete can be undone', async ({ app }) => {
  await app.pick(['set.jsonl', '{"id": "one"}']);
  await app.press('New');
  await expect(editor(app)).toContainText('A new scenario');
  await app.write({ id: 'two' });
  await expect(listed(app)).toHaveText(['one', 'twoDraft']);
  expect(recordsOf(await app.download('Export', app.region('Scenario sets')))).toEqual([{ id: 'one' }]);
  await expect(app.page.getByText('Left out 1 draft.')).toBeVisible();
  for (const action of ['Discard', 'Delete']) {
    await app.press(action, app.region('Editor'));
    await expect(editor(app)).not.toContainText('"two"');
    await app.press('Undo');
    await expect(editor(app)).toContainText('"two"');
  }
});

test('a double click saves one recording, and makes one duplicate of a scenario or a set', async ({ app }) => {
  await app.play({}, 'fail');
  await app.press('Make a scenario');
  await app.field('id').fill('mine');
  await app.button('Save and edit').dblclick();
  await app.button('Duplicate', app.region('Editor')).dblclick();
  await expect(editor(app)).toContainText('"mine-copy"');
  await app.button('Duplicate', app.region('Scenario sets')).dblclick();
  await expect(app.field('Set')).toHaveValue('own.My scenarios (copy)');
  const { scenarios } = JSON.parse(await app.stored()).tables;
  expect(Object.values(scenarios).map(({ scenario }) => scenario.id)).toEqual([
    'mine',
    'mine-copy',
    'mine',
    'mine-copy',
  ]);
});

test('the set, the scenario and the search come back with Back and a reload', async ({ visit }) => {
  const app = await visit('#/scenarios?set=shop');
  await app.field('Search').fill('D-0');
  await listed(app).nth(2).click();
  await expect(editor(app)).toContainText('"D-03"');
  await app.field('Set').selectOption('library');
  await expect(editor(app)).toContainText('"library"');
  for (const move of ['goBack', 'reload']) {
    await app.page[move]();
    await expect(editor(app)).toContainText('"D-03"');
    await expect(app.field('Set')).toHaveValue('shop');
    await expect(app.field('Search')).toHaveValue('D-0');
  }
});

test('an address of no scenario, set, domain or lesson says so', async ({ visit, site }) => {
  const app = await visit();
  for (const [address, thing] of [
    ['scenarios/gone', 'scenario'],
    ['scenarios?set=own.gone', 'set'],
    ['scenarios/shop.en.Z-99', 'scenario'],
    ['domains/gone', 'domain'],
    ['learn/gone', 'lesson'],
  ]) {
    await app.page.goto(`${site}#/${address}`);
    await expect(app.page.getByRole('alert')).toContainText(`no such ${thing}.`);
  }
});

test('two tabs that save one scenario keep both versions', async ({ app, visit }) => {
  await app.pick(['set.jsonl', '{"id": "one"}']);
  await app.write({ id: 'one', title: 'Here' });
  const other = await visit(app.page.url(), { context: app.page.context() });
  await other.write({ id: 'one', title: 'There' });
  await other.press('Save');
  await saved(other);
  await app.press('Save');
  await expect(app.page.getByText('both are kept')).toBeVisible();
  await expect(listed(other)).toHaveText(['Thereone', 'Hereone-2']);
});

test('a request that fails or is left in the workbench costs neither the draft nor the playground’s run', async ({
  app,
  provider,
}) => {
  await app.connect(provider);
  await app.choose({ agent: 'careful' });
  await app.press('Edit');
  await app.write(LENIENT);
  await expect(app.button('Save')).toBeEnabled();
  await app.choose({ agent: 'model' });
  provider.options.respond = () => ({ status: 400, body: { error: { message: 'No.' } } });
  await app.play({}, 'error');

  provider.options.respond = () => ({ text: 'Late.', hold: gate().hold });
  const asked = provider.requests.length;
  await app.press('Play again');
  await expect.poll(() => provider.requests.length).toBe(asked + 1);
  await app.goTo('Playground');
  await expect(app.field('Agent')).toHaveValue('careful');
  await expect(app.messages).toHaveCount(0);
  await app.page.goBack();
  await expect(editor(app)).toContainText('Lenient');
  provider.options.respond = () => ({ text: 'It has shipped.' });
  await app.play({}, 'pass');
});
