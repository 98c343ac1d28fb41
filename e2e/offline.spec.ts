import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { PLAIN_HOST } from '../scripts/browser.js';
import { expect, test } from './support/test.ts';

/** A static host with the page in a folder, whose files a test may change. */
async function staticHost(root) {
  const folder = join(root, 'class');
  cpSync('dist/web', folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/class/`,
    release() {
      for (const file of readdirSync(join(folder, 'assets'))) rmSync(join(folder, 'assets', file));
      appendFileSync(join(folder, 'sw.js'), '// the next release');
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit, links, the editor and lessons work with no network', async ({ visit }, testInfo) => {
  const host = await staticHost(testInfo.outputPath());
  const author = await visit(host.url);
  await author.play({}, 'fail');
  const link = await author.link();

  const student = await visit(host.url, { serviceWorkers: 'allow' });
  await controlled(student.page);
  const context = student.page.context();
  await student.page.close();
  host.close();
  await context.setOffline(true);
  const offline = await visit(link, { context });
  await expect(offline.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  await offline.press('Edit');
  await expect(offline.page.locator('.monaco-editor .view-lines')).toContainText('L2-029');
  await offline.goTo('Learn');
  await expect(offline.page.getByRole('contentinfo')).toHaveText('Ready to work offline.');
});

test('a new release neither reloads an open tab nor takes its editor away', async ({ visit }, testInfo) => {
  const host = await staticHost(testInfo.outputPath());
  const app = await visit(host.url, { serviceWorkers: 'allow' });
  await controlled(app.page);
  await app.press('Step');
  await app.page.evaluate(() => (window.sameDocument = true));
  host.release();
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.page.getByRole('contentinfo')).toContainText('A new version is ready');
  await app.press('Edit');
  await expect(app.page.locator('.monaco-editor .view-lines')).toContainText('L2-029');
  expect(await app.page.evaluate(() => window.sameDocument)).toBe(true);
  host.close();
});

test('on plain http, a tab that has outlived its release still edits, in a text box', async ({ visit }, testInfo) => {
  const host = await staticHost(testInfo.outputPath());
  const app = await visit(host.url.replace('127.0.0.1', PLAIN_HOST));
  await expect(app.page.getByRole('contentinfo')).toContainText('plain-http');
  const fetching = [/hand-over.*js/, /Workbench.*js/, /scenarios\.en.*js/].map((file) =>
    app.page.waitForResponse(file),
  );
  await app.press('Step');
  for (const fetched of await Promise.all(fetching))
    await app.page.evaluate(`import('${fetched.url()}').then(() => {})`);
  host.release();
  await app.press('Edit');
  await expect(app.field('Scenario as JSON')).toHaveValue(/L2-029/);
  host.close();
});
