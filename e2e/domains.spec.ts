import { readFileSync } from 'node:fs';
import initSqlJs from 'sql.js';
import { expect, test } from './support/test.ts';
import { editor, listed, problems, recordsOf, writeFile } from './support/workbench.ts';

const HOTEL = {
  id: 'hotel',
  version: 1,
  now: '2026-03-01T00:00:00Z',
  snapshot: ['rooms'],
  tools: [
    {
      name: 'book',
      description: 'Book a room.',
      parameters: { type: 'object', properties: { room: { type: 'integer' } }, required: ['room'] },
      write: ["UPDATE rooms SET booked = date('now') WHERE id = :room"],
      result: 'SELECT * FROM rooms WHERE id = :room',
    },
  ],
};

test('a new domain goes from nothing to a link that a fresh profile verifies', async ({ app, visit }) => {
  await app.goTo('Domains');
  await app.press('Start from the template');
  await app.press('checks.json');
  await expect(editor(app)).toContainText('two-renewals');
  await app.write('[]');
  await writeFile(
    app,
    'schema.sql',
    'CREATE TABLE rooms (id INTEGER PRIMARY KEY, booked TEXT);\n\nCREATE TABEL x (y);',
  );
  await expect(problems(app)).toHaveText([/line 3.*near "TABEL"/]);
  await app.write('CREATE TABLE rooms (id INTEGER PRIMARY KEY, booked TEXT);');
  await writeFile(app, 'seed.sql', 'INSERT INTO rooms (id) VALUES (1), (2);');
  await writeFile(app, 'domain.json', { ...HOTEL, snapshot: ['room'] });
  await expect(problems(app)).toHaveText([/snapshot\[0\].*Did you mean rooms/]);
  await app.write(HOTEL);
  await app.page.getByRole('form', { name: 'book' }).getByLabel('room').fill('2');
  await app.press('Call');
  await expect(app.region('Try a tool')).toContainText(/rooms.2.booked\s*null\s*2026-03-01/);

  await app.press('New scenario');
  await expect(editor(app)).toContainText('"domain": "hotel"');
  await app.write({
    id: 'book-2',
    domain: 'hotel',
    actions: [{ tool: 'book', args: { room: 2 } }],
    expectedDbDelta: { changes: { 'rooms.2.booked': '2026-03-01' } },
  });
  await app.press('Save');
  await expect(app.page.getByText('Saved book-2')).toBeVisible();
  await app.press('Show');
  await expect(app.conversation).toBeVisible();
  await expect(app.field('Agent').locator('option[value=careful]')).toHaveCount(0);
  await app.play({ agent: 'reference' }, 'pass');
  const outcome = await app.outcome();
  const reader = await visit(await app.link(), { timezoneId: 'America/Anchorage' });
  await expect(reader.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  expect(await reader.outcome()).toEqual(outcome);
  await reader.press('Edit');
  await reader.press('Save');
  await expect(reader.page.getByText('Saved book-2')).toBeVisible();
  await reader.goTo('Domains');
  await expect(reader.region('Tables')).toContainText('rooms');

  const run = app.page.url();
  await app.goTo('Domains');
  await writeFile(app, 'seed.sql', 'INSERT INTO rooms (id) VALUES (7);');
  await app.press('Save');
  await expect(app.page.getByText('Earlier runs keep')).toBeVisible();
  await app.page.goto(run);
  await app.page.reload();
  await app.expectVerdict('pass');
  expect(await app.outcome()).toEqual(outcome);
});

test('a SQLite file, a domain’s folder and a copy of the shop each become a domain', async ({ app }) => {
  const db = new (await initSqlJs()).Database();
  db.run(
    "CREATE TABLE pets (id INTEGER PRIMARY KEY, name); INSERT INTO pets VALUES (1, 'Rex'); CREATE VIRTUAL TABLE words USING fts3(text)",
  );
  await app.pick(['vet.db', db.export()]);
  await expect(app.region('Tables').locator('[data-table=pets]')).toContainText('can change');
  await expect(app.region('Tables').locator('[data-table=words]')).toContainText('read-only');
  await app.field('key').fill('1');
  await app.press('Call');
  await expect(app.region('Try a tool')).toContainText(/name\s*Rex/);

  await app.pick(
    ...['domain.json', 'schema.sql', 'seed.sql'].map((name) => [name, readFileSync(`datasets/library/${name}`)]),
  );
  await expect(app.region('Tables')).toContainText('loans');
  await app.region('Built in').getByRole('link', { name: 'Online shop' }).click();
  await app.press('Copy to edit');
  await expect(editor(app)).toContainText('my-shop');
  await expect(app.region('Tables')).toContainText('5,000');
  await app.press('Free chat');
  await expect(app.conversation).toContainText('o_77104');
});

const domainList = (app) => app.region('Your own domains').locator('.list-item');
const HOTEL_FILES = {
  schema: 'CREATE TABLE rooms (id INTEGER PRIMARY KEY, booked TEXT);',
  seed: 'INSERT INTO rooms (id) VALUES (1), (2);',
};
const BOOKING = { id: 'book-2', domain: 'hotel', actions: [{ tool: 'book', args: { room: 2 } }] };

async function importHotel(app, more = {}, scenarios = [BOOKING]) {
  const records = [{ ...HOTEL, ...HOTEL_FILES, ...more }, ...scenarios];
  await app.pick(['rooms.jsonl', records.map((record) => JSON.stringify(record)).join('\n')]);
  await expect(editor(app)).toContainText(scenarios[0].id);
}

async function saveManifest(app, manifest) {
  await app.goTo('Domains');
  await app.write(manifest);
  await app.press('Save');
  await expect(app.page.getByText('Earlier runs keep')).toBeVisible();
}

test('after a domain is saved, its scenarios, Play again and Export use it, and the old run says that it is old', async ({
  app,
}) => {
  await importHotel(app);
  await app.press('Show');
  await expect(app.conversation).toBeVisible();
  await app.play({ agent: 'reference' }, 'pass');
  const before = await app.outcome();
  const tools = [HOTEL.tools[0], { ...HOTEL.tools[0], name: 'hold' }];
  await saveManifest(app, { ...HOTEL, now: '2027-05-01T00:00:00Z', tools });

  await app.goTo('Playground');
  await expect(app.page.locator('.provenance')).toContainText('older version');
  expect(await app.outcome()).toEqual(before);
  await app.press('Edit');
  await app.write({ ...BOOKING, actions: [{ tool: 'hold', args: { room: 2 } }] });
  await expect(app.button('Save')).toBeEnabled();
  const [domain] = recordsOf(await app.download('Export', app.region('Scenario sets')));
  expect(domain.tools.map(({ name }) => name)).toEqual(['book', 'hold']);
  await app.goTo('Playground');
  await app.press('Play again');
  await expect(app.region('Database')).toContainText('2027-05-01');
  await expect(app.page.locator('.provenance')).not.toContainText('older version');
});

test('a shared scenario is saved on its own domain, and not on the reader’s of the same name', async ({
  app,
  visit,
}) => {
  await importHotel(app);
  await app.press('Share or export');
  const reader = await visit();
  await importHotel(reader, { tools: [] }, [{ id: 'mine', domain: 'hotel' }]);
  await reader.page.goto(await app.link());
  await reader.press('Edit');
  await expect(editor(reader)).toContainText('"hotel-2"');
  await reader.press('Save');
  await expect(reader.region('Strength')).toContainText('The reference passes');
  await reader.goTo('Domains');
  await expect(domainList(reader)).toHaveText(['hotel', 'hotel-2']);
});

test('a renamed domain keeps its address and its scenarios, and a set outlives its deletion', async ({ app }) => {
  await importHotel(app, {}, [BOOKING, { id: 'shopping' }]);
  await saveManifest(app, { ...HOTEL, id: 'inn' });
  const address = app.page.url();
  await app.page.reload();
  await expect(domainList(app)).toHaveText(['inn']);
  await app.goTo('Scenarios');
  await expect(editor(app)).toContainText('"inn"');
  await expect(app.region('Strength')).toContainText('The reference passes');

  await app.goTo('Domains');
  await expect(app.page).toHaveURL(address);
  await app.press('Delete');
  await app.goTo('Scenarios');
  await expect(problems(app)).toHaveAttribute('data-code', 'unknown_domain');
  const file = await app.download('Export', app.region('Scenario sets'));
  expect(recordsOf(file).map(({ id }) => id)).toEqual(['book-2', 'shopping']);
  await expect(app.page.getByText('their domain is missing: inn')).toBeVisible();
  await app.page.goto(address);
  await expect(app.page.getByRole('main').getByRole('alert')).toContainText('no such domain');
});

test('a double click makes one template, whose unsaved edits return with Undo and never reach another', async ({
  visit,
}) => {
  const app = await visit('#/domains');
  await app.button('Start from the template').dblclick();
  await writeFile(app, 'policy.en.md', 'Be kind.');
  await expect(domainList(app)).toHaveCount(1);
  await app.press('Delete');
  await app.press('Undo');
  await app.press('policy.en.md');
  await expect(editor(app)).toHaveText('Be kind.');
  await app.press('Save');
  await expect(app.page.getByText('Earlier runs keep')).toBeVisible();

  await app.write('Be brief.');
  await app.press('Delete');
  await expect(domainList(app)).toHaveCount(0);
  await app.press('Start from the template');
  await app.press('policy.en.md');
  await expect(editor(app)).toContainText('library');
  await expect(app.button('Discard')).toBeHidden();
});

test('a new scenario for a domain opens beside that domain’s set', async ({ app }) => {
  await importHotel(app);
  await app.field('Set').selectOption('shop');
  await app.goTo('Domains');
  await app.press('New scenario');
  await expect(listed(app)).toHaveText(['book-2', /A new scenario.*Draft/]);
});

test('a built-in domain is read, tried and chatted with at its own address, and is not stored', async ({
  visit,
  site,
}) => {
  const app = await visit('#/domains');
  await expect(app.page).toHaveURL(/#\/domains\/shop$/);
  await app.press('Policy and checks');
  await expect(app.region('Policy')).toContainText('Once an order has shipped');
  await expect(app.region('Checks')).toContainText('Never refund more than the order’s total.');
  await app.press('Personas');
  await expect(app.region('Personas')).toContainText('Fraudster');
  await app.press('Tables');
  await expect(app.page).toHaveURL(/#\/domains\/shop\?tab=tables$/);
  await app.page.reload();
  await expect(app.region('Tables').locator('[data-table=users]')).toContainText('u_001');
  await app.page.goBack();
  await expect(app.region('Personas')).toBeVisible();
  await app.press('Tools');
  await app.press('Try cancel_order');
  await app.page.reload();
  await app.page.getByRole('form', { name: 'cancel_order' }).getByLabel('order_id').fill('o_77104');
  await app.press('Call');
  await expect(app.region('Try a tool')).toContainText('Refused');

  await app.page.goto(`${site}#/domains/library`);
  await expect(app.region('Tools')).toContainText('renew_loan');
  await app.page.getByRole('link', { name: 'See its scenarios' }).click();
  await expect(app.field('Set')).toHaveValue('library');
  await app.page.goBack();
  await app.press('Free chat');
  await expect(app.conversation).toBeVisible();
  const { domains, scenarios } = JSON.parse(await app.stored()).tables;
  expect([domains, scenarios]).toEqual([{}, {}]);
});

test('tau-bench’s domains ask before fetching, and the example for none passes', async ({ visit, site }) => {
  const app = await visit('#/domains/tau-retail');
  await expect(app.button('Fetch it from GitHub')).toBeVisible();
  await app.region('Built in').getByRole('link', { name: 'No database' }).click();
  await app.press('Open it');
  await app.expectVerdict('pass');
  expect(app.requests.filter((url) => !url.startsWith(site) && !url.startsWith('blob:'))).toEqual([]);
});

test('a SQLite file is stored once for all edits, and its run outlives the domain', async ({ app, visit }) => {
  const db = new (await initSqlJs()).Database();
  db.run("CREATE TABLE pets (id INTEGER PRIMARY KEY, name); INSERT INTO pets VALUES (1, 'Rex')");
  await app.pick(['vet.db', db.export()]);
  await expect(app.region('Tables')).toContainText('pets');
  const address = app.page.url();
  await app.press('policy.en.md');
  await app.write('Be kind.');
  await app.press('Free chat');
  await app.say('Hello');
  await expect(app.page).toHaveURL(/play\/./);
  const hash = await app.hash().getAttribute('title');
  await expect.poll(() => app.stored()).toContain('Hello');
  expect((await app.stored()).split(btoa('SQLite format 3'))).toHaveLength(2);

  const other = await visit(address, { context: app.page.context() });
  await other.press('Delete');
  await other.press('Undo');
  await expect(other.region('Tables')).toContainText('pets');
  await other.page.reload();
  await expect(other.region('Tables')).toContainText('pets');
  await other.press('Delete');
  await expect(other.button('Undo')).toBeVisible();
  await app.page.reload();
  await expect(app.hash()).toHaveAttribute('title', hash);
});

test('a SQLite file in WAL mode is warned of, and a composite key’s lookup gives all its rows', async ({ app }) => {
  const db = new (await initSqlJs()).Database();
  db.run(
    "CREATE TABLE lines (bill, item, PRIMARY KEY (bill, item)); INSERT INTO lines VALUES ('b', 'tea'), ('b', 'jam')",
  );
  await app.pick(['bills.db', db.export().fill(2, 18, 20)]);
  await expect(app.page.getByText('bills.db-wal are not here')).toBeVisible();
  await app.field('key').fill('b');
  await app.press('Call');
  await expect(app.region('Try a tool')).toContainText(/jam.*tea/);
});

test('a domain’s folder brings its own scenarios, and not the older version inside it', async ({ app }) => {
  await app.press('Import');
  await app.dialog.locator('input[webkitdirectory]').setInputFiles('datasets/library');
  await expect(app.page.locator('.notices')).toContainText('1 domain');
  const { domains, scenarios } = JSON.parse(await app.stored()).tables;
  const { checks, id } = Object.values(domains)[0].source;
  expect(checks).toHaveLength(JSON.parse(readFileSync('datasets/library/checks.json', 'utf8')).length);
  const places = new Set(Object.values(scenarios).map(({ set, scenario }) => `${set} on ${scenario.domain}`));
  expect([...places].sort()).toEqual(['en', 'zh'].map((lang) => `${id} scenarios.${lang} on ${id}`));
});

test('Undo brings a tool back, and keeps what was typed in a file since', async ({ visit }) => {
  const app = await visit('#/domains/library', { viewport: { width: 390, height: 844 } });
  await app.press('Copy to edit');
  await app.press('Edit tools');
  await app.press('Remove this tool');
  await app.press('policy.en.md');
  await app.field('policy.en.md').fill('Be kind.');
  await app.press('Undo');
  const { tools, policy } = JSON.parse(await app.download('Export'));
  expect(tools).toHaveLength(JSON.parse(readFileSync('datasets/library/domain.json', 'utf8')).tools.length);
  expect(policy.en).toBe('Be kind.');
});
