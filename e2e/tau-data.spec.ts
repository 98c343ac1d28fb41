import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TAU2_TASK_FILES, TAU_FILES } from '../src/domains/tau/data.ts';
import { tau2Dir } from '../src/testing/tau.ts';
import { finished } from './support/suites.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { upstream } from './support/upstream.ts';

test.skip(!tau2Dir, "tau2-bench's data is absent; set TAU2_DATA");

const tables = async (app) => JSON.parse(await app.stored()).tables;
const storedScenarios = async (app) => Object.values((await tables(app)).scenarios).map(({ scenario }) => scenario);
const pickFolder = (app, folder) => app.dialog.locator('input[webkitdirectory]').setInputFiles(folder);

/** Upstream's telecom files as Git checks them out on Windows, among others that are of no use here. */
function checkout(changes = {}) {
  const folder = test.info().outputPath('tau2-bench');
  const pinned = [...TAU_FILES['tau2-telecom'], ...TAU2_TASK_FILES['tau2-telecom']];
  const textOf = (name) => readFileSync(join(tau2Dir, 'telecom', name), 'utf8').replaceAll('\n', '\r\n');
  const files = {
    ...Object.fromEntries(pinned.map(({ name, path }) => [path, textOf(name)])),
    'data/tau2/domains/mock/db.json': '{}',
    'README.md': 'Hello',
    ...changes,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test('a domain’s tasks are fetched when asked for, and become one set', async ({ visit }) => {
  const { asked, prepare } = upstream();
  const app = await visit('#/domains/tau2-retail', { prepare });
  await app.press('Load its tasks');
  await app.press('Close', app.dialog);
  await app.button('Load its tasks').dblclick();
  await expect(app.dialog).toContainText('split_tasks.json');
  expect(asked).toEqual([]);
  await expectAccessible(app.page);
  await app.press('Fetch it from GitHub', app.dialog);
  await expect(app.page).toHaveURL(/#\/scenarios\/./);
  await expect(app.page.locator('.side-list select')).toHaveValue('own.tau2-retail base');
  await app.page.goBack();
  await app.press('Load its tasks');
  await expect(app.page).toHaveURL(/#\/scenarios\/./);
  expect(await storedScenarios(app)).toHaveLength(114);
  expect(asked).toEqual(['db.json', 'policy.md', 'tasks.json', 'split_tasks.json']);
});

test('task files that are dropped when asked for make one set', async ({ visit }) => {
  const app = await visit('#/domains/tau2-telecom');
  await app.press('Load its tasks');
  for (const [index, { name }] of [...TAU_FILES['tau2-telecom'], ...TAU2_TASK_FILES['tau2-telecom']].entries()) {
    await expect(app.dialog.getByText('Kept', { exact: true })).toHaveCount(index);
    await app.drop(name, readFileSync(join(tau2Dir, 'telecom', name), 'utf8'));
  }
  await expect(app.page.locator('.side-list select')).toHaveValue('own.tau2-telecom base');
  expect(await storedScenarios(app)).toHaveLength(114);
});

test('a checkout gives its data and its tasks, and nothing else of it is imported', async ({ visit }) => {
  const { asked, prepare } = upstream();
  const app = await visit('#/domains/tau2-telecom-solo', { prepare });
  await app.press('Import logs');
  await pickFolder(app, checkout());
  await expect(app.page.getByText('Kept the data of tau2-telecom.')).toBeVisible();
  await expect(app.dialog).toBeHidden();
  expect(await storedScenarios(app)).toEqual([]);
  await app.press('Load its tasks');
  await expect(app.page).toHaveURL(/#\/scenarios\/./);
  const kinds = (await storedScenarios(app)).map(({ domain, script }) => [domain, script.length]);
  expect(kinds).toEqual(Array(114).fill(['tau2-telecom-solo', 1]));
  expect(asked).toEqual([]);
});

test('a result file asks for its data, and an altered file in a checkout is refused by its path', async ({ app }) => {
  await app.pick(join(tau2Dir, 'runs/telecom-grok-3.json'));
  await expect(app.dialog).toContainText('The data of tau2-telecom is needed');
  await pickFolder(app, checkout({ 'data/tau2/domains/telecom/db.toml': 'plans = []' }));
  await expect(app.dialog).toContainText('tau2-bench/data/tau2/domains/telecom/db.toml has been altered');
  await app.drop('db.toml', readFileSync(join(tau2Dir, 'telecom/db.toml'), 'utf8'));
  await finished(app, 5);
});
