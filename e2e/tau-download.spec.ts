import { once } from 'node:events';
import { TAU2_RUNS, TAU_FILES } from '../src/domains/tau/data.ts';
import { tau2Dir } from '../src/testing/tau.ts';
import { count, finished } from './support/suites.ts';
import { expect, expectAccessible, gate, test } from './support/test.ts';
import { upstream } from './support/upstream.ts';

const DATA = TAU_FILES['tau2-telecom'].map(({ name }) => name);
const entry = (app) => app.page.getByRole('button', { name: /See a real model fail/ });
const tables = async (app) => JSON.parse(await app.stored()).tables;

async function expectNothingKept(app) {
  const { files, suites } = await tables(app);
  expect([files, suites]).toEqual([{}, {}]);
}

/** Sends a file's start and holds the rest back. `dropped` settles when the page gives the request up. */
function stalling(start) {
  const { hold: dropped, open } = gate();
  const answer = (response, bytes) => {
    response.write(start(bytes));
    void once(response, 'close').then(open);
  };
  return { answer, dropped };
}

test('the gallery says what it will fetch, and a failed download names the file and can be tried again', async ({
  visit,
}) => {
  const { asked, faults, prepare } = upstream({ 'db.toml': (response) => response.writeHead(503).end() });
  const app = await visit(undefined, { prepare });
  await expect(entry(app)).toContainText('40 runs and their data, 2.8 MB, from Sierra’s GitHub repository');
  expect(asked).toEqual([]);
  await entry(app).dblclick();
  await expect(app.dialog.getByRole('alert')).toContainText(/db\.toml.*HTTP 503/);
  await expect(app.dialog).toContainText('sierra-research/tau2-bench on raw.githubusercontent.com');
  expect(asked).toEqual(['db.toml']);
  await expectAccessible(app.page);

  faults['db.toml'] = (response) => response.write('half', () => response.destroy());
  await app.press('Try again');
  await expect.poll(() => asked).toHaveLength(2);
  await expect(app.dialog.getByRole('alert')).toContainText(/db\.toml/);
  await expect(app.dialog.getByRole('alert')).not.toContainText('503');
  await expectNothingKept(app);
});

test('a download with the wrong checksum is refused by name, and not kept', async ({ visit }) => {
  const { asked, prepare } = upstream({ 'db.toml': (response) => response.end('plans = []') });
  const app = await visit('#/examples', { prepare });
  await entry(app).click();
  await expect(app.dialog.getByRole('alert')).toContainText('db.toml came with the wrong SHA-256');
  expect(asked).toEqual(['db.toml']);
  await expectNothingKept(app);
});

test('a download shows its progress, and Cancel, Escape and a reload each give it up', async ({ visit }) => {
  const { asked, faults, prepare } = upstream();
  const app = await visit(undefined, { prepare });
  const ways = [() => app.press('Cancel'), () => app.page.keyboard.press('Escape'), () => app.page.reload()];
  for (const giveUp of ways) {
    const { answer, dropped } = stalling(() => Buffer.alloc(4000));
    faults['db.toml'] = answer;
    await entry(app).click();
    await expect(app.dialog).toContainText('4 kB of 2.8 MB');
    await giveUp();
    await dropped;
    await expect(app.dialog).toBeHidden();
  }
  expect(asked).toHaveLength(ways.length);
  await expectNothingKept(app);
});

test('a domain’s page fetches only when asked, and can cancel', async ({ visit }) => {
  const { answer, dropped } = stalling(() => Buffer.alloc(1e6));
  const { asked, prepare } = upstream({ 'db.json': answer });
  const app = await visit('#/domains/tau2-airline', { prepare });
  await expect(app.page.getByRole('list', { name: 'Files' })).toContainText(/db\.json.*a2c0247.*7\.0 MB/);
  expect(asked).toEqual([]);
  await app.button('Fetch it from GitHub').dblclick();
  await expect(app.page.getByText('1.0 MB of 7.1 MB')).toBeVisible();
  await app.press('Cancel');
  await dropped;
  await expect(app.button('Fetch it from GitHub')).toBeVisible();
  await expect(app.page.getByRole('main').getByRole('alert')).toBeHidden();
  expect(asked).toEqual(['db.json']);
});

test.describe('with upstream’s data', () => {
  test.skip(!tau2Dir, "tau2-bench's data is absent; set TAU2_DATA");

  test('the recorded runs open as a report, once, and nothing is fetched twice', async ({ visit }) => {
    const { asked, faults, prepare } = upstream({
      [TAU2_RUNS.name]: (response, bytes) => response.end(bytes().toString().replace('"reward": 0.0', '"reward": 1.0')),
    });
    const app = await visit(undefined, { prepare });
    await entry(app).click();
    await expect(app.dialog.getByRole('alert')).toContainText(`${TAU2_RUNS.name} came with the wrong SHA-256`);
    await expect(app.dialog.getByText('Kept', { exact: true })).toHaveCount(DATA.length);
    expect((await tables(app)).suites).toEqual({});

    delete faults[TAU2_RUNS.name];
    await app.button('Try again').dblclick();
    await expect(app.page).toHaveURL(/#\/suites\/./);
    const report = app.page.url();
    await app.page.reload();
    await finished(app, 40);
    await expect(count(app, 'pass')).toHaveText('18');

    await app.page.goto(report.replace(/#.*/, '#/examples'));
    await entry(app).click();
    await expect(app.page).toHaveURL(report);
    await expect(app.dialog).toBeHidden();
    expect(asked).toEqual([...DATA, TAU2_RUNS.name, TAU2_RUNS.name]);
    expect(Object.keys((await tables(app)).suites)).toHaveLength(1);
  });

  test('two tabs that fetch at once make one suite', async ({ visit }) => {
    const { hold, open } = gate();
    const { asked, prepare } = upstream({
      [TAU2_RUNS.name]: (response, bytes) => hold.then(() => response.end(bytes())),
    });
    const first = await visit(undefined, { prepare });
    const second = await visit('#/examples', { prepare, context: first.page.context() });
    for (const app of [first, second]) await entry(app).click();
    await expect.poll(() => asked.filter((name) => name === TAU2_RUNS.name)).toHaveLength(2);
    open();
    for (const app of [first, second]) await finished(app, 40);
    expect(second.page.url()).toBe(first.page.url());
  });

  test('a link to a run asks a fresh profile for the data, which can be removed and brought back', async ({
    visit,
  }) => {
    const app = await visit(undefined, { prepare: upstream().prepare });
    await entry(app).click();
    await finished(app, 40);
    await app.region('All runs').getByRole('link').first().click();
    await expect(app.page.locator('.verdict')).toBeVisible();

    const { asked, prepare } = upstream();
    const reader = await visit(await app.link(), { prepare });
    await expect(reader.button('Fetch it from GitHub')).toBeVisible();
    expect(asked).toEqual([]);
    await expectAccessible(reader.page);
    await reader.press('Fetch it from GitHub');
    await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');

    await reader.goTo('Domains');
    await reader.page.getByRole('link', { name: /telecom, solo/ }).click();
    await reader.press('Remove its data');
    await expect(reader.button('Fetch it from GitHub')).toBeVisible();
    expect((await tables(reader)).files).toEqual({});
    await reader.press('Undo');
    await expect(reader.page.locator('.tool-form')).toBeVisible();
    expect(asked).toEqual(DATA);
  });
});
