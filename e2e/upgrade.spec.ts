import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

// All that release 0.2.0 had stored after a day's work, with a judged run and a draft of each kind.
const VERSION_1 = JSON.parse(readFileSync('fixtures/v1/storage-with-drafts.json', 'utf8'));
const SUITE = Object.keys(VERSION_1.tables.suites)[0];

const rows = (app) => app.page.locator('.run-row');

/** A tab that has stored it all, and keeps the database open as `oldDatabase`. */
async function oldTab(visit, site, stored = { ...VERSION_1, version: 1 }) {
  const blank = (page) => page.route('**/old', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  const app = await visit(`${site}old`, { prepare: blank });
  await app.page.evaluate(async ({ version, tables, local, session }) => {
    const opening = indexedDB.open('rehearsal', version);
    opening.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(tables)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      }
    };
    window.oldDatabase = await new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result)));
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
  return app;
}

const expectRuns = (app) => expect(rows(app)).toHaveText([/Failed.*A-01/, /Passed.*Reference/, /Failed.*The big one/]);

test('what version 1 stored opens whole, also at its old addresses', async ({ visit, site }) => {
  const app = await oldTab(visit, site);
  const { page } = app;
  await page.evaluate('oldDatabase.close()');
  await page.goto(`${site}#/runs`);
  await expectRuns(app);
  await rows(app).first().getByRole('link').click();
  await expect(app.score('role_adherence')).toContainText('It wrote a poem.');
  await page.goBack();
  await page.getByRole('link', { name: 'The big one' }).click();
  await expect(app.messages).toHaveCount(11);
  await expect(app.hash()).toHaveAttribute('title', 'bd329db4e17de550');
  await app.goTo('Runs');
  await rows(app).nth(1).getByRole('link').click();
  await app.expectVerdict('pass');
  await app.scenario.click();
  await expect(app.region('my-library').getByRole('button')).toHaveCount(6);
  await app.press('Close', app.dialog);

  await page.goto(`${site}#/suites/${SUITE}`);
  await expect(page.locator('.tiles [data-verdict=pass] dd')).toHaveText('6');
  await page.goto(`${site}#/play/${SUITE}.0000003`);
  await app.expectVerdict('pass');

  await page.goto(`${site}#/domains/my-library`);
  await expect(app.region('Tables')).toContainText('loans');
  await app.press('policy.en.md');
  await expect(page.locator('.monaco')).toContainText('A policy in draft.');

  await page.goto(`${site}#/learn/my-hold-out`);
  await expect(page.locator('.lesson-page')).toBeVisible();
  await app.goTo('Learn');
  await expect(page.locator('.lessons > li')).toHaveCount(12);
  await app.press('Edit');
  await expect(page.locator('.monaco')).toContainText('A lesson in draft');
});

test('the scenario that was in the editor in version 1 is there again, with its error', async ({ visit, site }) => {
  const { page } = await oldTab(visit, site);
  await page.evaluate('oldDatabase.close()');
  await page.goto(`${site}#/scenarios`);
  await expect(page.locator('.monaco')).toContainText('A scenario in draft');
});

test('an old tab that holds the upgrade up is named, and the work appears once it has closed', async ({
  visit,
  site,
}) => {
  const old = await oldTab(visit, site);
  const app = await visit('#/runs', { context: old.page.context() });
  await expect(app.page.getByRole('alert')).toContainText('Close the other tabs');
  await old.page.close();
  await expectRuns(app);
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('an upgrade that is cut off by closing its tab is made again', async ({ visit, site }) => {
  const old = await oldTab(visit, site);
  await old.page.evaluate('oldDatabase.close()');
  // Once the runs have been rewritten, requests that never end keep the upgrade from finishing.
  const stall = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const spin = () => (this.count().onsuccess = spin);
      if (this.name === 'rows') window.stalled ??= Boolean(spin());
      return put.apply(this, args);
    };
  };
  const context = old.page.context();
  const cut = await visit('#/runs', { context, prepare: (page) => page.addInitScript(stall) });
  await cut.page.waitForFunction(() => window.stalled);
  await cut.page.close();
  expect(JSON.parse(await old.stored()).tables).toEqual(VERSION_1.tables);
  await expectRuns(await visit('#/runs', { context }));
});

test('what version 2 stored opens whole', async ({ visit, site }) => {
  const stored = JSON.parse(readFileSync('fixtures/v2/storage.json', 'utf8'));
  const app = await oldTab(visit, site, { ...stored, version: 2 });
  const { page } = app;
  await page.evaluate('oldDatabase.close()');
  await page.goto(`${site}#/runs`);
  await expect(rows(app)).toHaveCount(4);
  await page.getByRole('link', { name: 'The big one' }).click();
  await expect(app.hash()).toHaveAttribute('title', 'bd329db4e17de550');
  await expect(app.conversation).toContainText('Look here.');
  await page.goBack();
  await rows(app).filter({ hasText: 'where' }).getByRole('link').click();
  await expect(app.hash()).toHaveAttribute('title', '59ed999fdfca59d8');

  await page.goto(`${site}#/suites/${Object.keys(stored.tables.suites)[0]}`);
  await expect(page.locator('.tiles [data-verdict=pass] dd')).toHaveText('2');
  await page.goto(`${site}#/domains/${Object.keys(stored.tables.domains)[0]}`);
  await expect(app.region('Tables')).toBeVisible();
  await app.goTo('Learn');
  await expect(page.getByRole('link', { name: 'My router lesson' })).toBeVisible();
  await app.goTo('Scenarios');
  await expect(page.locator('.monaco')).toContainText('A scenario in draft');
});

test('a SQLite domain and its run open as version 3 stored them', async ({ visit, site }) => {
  const stored = JSON.parse(readFileSync('fixtures/v3/storage.json', 'utf8'));
  const app = await oldTab(visit, site, { ...stored, version: 3 });
  await app.page.evaluate('oldDatabase.close()');
  await app.page.goto(`${site}#/runs`);
  await rows(app).getByRole('link').click();
  await expect(app.hash()).toHaveAttribute('title', '34dd6808ddef8b75');
  await app.goTo('Domains');
  await expect(app.region('Tables')).toContainText('pets');
});
