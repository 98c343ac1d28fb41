import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, gate, test as base } from './support/test.ts';

const test = base.extend({
  /** Serves the page. `meddle` sees each request first, and may answer it or hold it back. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern
  host: async ({}, use) => {
    const files = sirv('dist/web', { dev: true });
    const host = { meddle: () => {} };
    const server = createServer(async (request, response) => {
      await host.meddle(request.url, response);
      if (!response.writableEnded) files(request, response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.close().closeAllConnections();
  },
});

const PARTS = { 'the worker': /engine\.worker/, SQLite: /\.wasm$/ };

for (const [name, part] of Object.entries(PARTS)) {
  test(`when ${name} cannot be fetched, the page says so, and starts on another try`, async ({ host, visit }) => {
    host.meddle = (path, response) => part.test(path) && response.writeHead(503).end();
    const app = await visit(host.url);
    await expect(app.page.getByRole('alert')).toContainText('database');
    host.meddle = () => {};
    await app.press('Try again');
    await app.play({}, 'fail');
  });
}

test('while SQLite is on its way, the page shows that it is starting', async ({ host, visit }) => {
  const arrival = gate();
  host.meddle = (path) => PARTS.SQLite.test(path) && arrival.hold;
  const app = await visit(host.url);
  await expect(app.page.getByText('Starting')).toBeVisible();
  arrival.open();
  await app.play({}, 'fail');
});

test('a host that sends WebAssembly with the wrong MIME type serves the page', async ({ host, visit }) => {
  host.meddle = (path, response) =>
    PARTS.SQLite.test(path) && response.setHeader('Content-Type', 'application/octet-stream');
  await (await visit(host.url)).play({}, 'fail');
});

test('the first screen fetches each file once, and only the worker holds sql.js', async ({ host, visit }) => {
  const paths = [];
  host.meddle = (path) => paths.push(path);
  await (await visit(host.url)).play({}, 'fail');
  expect(paths).toEqual([...new Set(paths)]);
  host.meddle = () => {};
  const texts = await Promise.all(paths.map(async (path) => (await fetch(new URL(path, host.url))).text()));
  expect(paths.filter((_, index) => texts[index].includes('_sqlite3_open'))).toEqual([
    expect.stringMatching(PARTS['the worker']),
  ]);
});
