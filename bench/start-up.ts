import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { shopSource } from '../src/domains/shop/source.ts';
import { browsing } from './browser.ts';
import { cli, scratch, scratchFile } from './inputs.ts';
import { figure, median, ms } from './measure.ts';

const OPENINGS = 21;

/** From the start of navigation until each element exists, in a fresh profile. */
async function timesUntil(page: Page, address: string, selectors: string[]): Promise<number[]> {
  // Lets the browser finish closing the last profile and starting this one, which is neither page's work.
  await page.waitForTimeout(500);
  await page.addInitScript((wanted) => {
    const appearance = (selector: string): Promise<number> =>
      new Promise((resolve) =>
        new MutationObserver(() => document.querySelector(selector) && resolve(performance.now())).observe(document, {
          childList: true,
          subtree: true,
        }),
      );
    Object.assign(window, { appeared: Promise.all(wanted.map(appearance)) });
  }, selectors);
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate<number[]>('window.appeared').finally(() => page.close());
}

/** A page that only starts sql.js and seeds the shop, served as ours is. */
async function serveBarePage(): Promise<{ url: string; close(): void }> {
  for (const file of ['sql-wasm-browser.js', 'sql-wasm-browser.wasm'])
    writeFileSync(join(scratch, `${file}.gz`), gzipSync(readFileSync(`node_modules/sql.js/dist/${file}`)));
  const seeding = `new SQL.Database().run(${JSON.stringify(shopSource.schema! + shopSource.seed)})`;
  const script = `initSqlJs().then((SQL) => { ${seeding}; document.body.append(document.createElement('output')); })`;
  scratchFile(
    'index.html',
    `<!doctype html><meta charset="utf-8"><body><script src="sql-wasm-browser.js"></script><script>${script}</script>`,
  );
  const server = createServer(sirv(scratch, { gzip: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}

export function startUp(): Promise<void> {
  return browsing(async (browser) => {
    const page = await browser.newPage();
    const scripts = new Set<string>();
    page
      .context()
      .on(
        'request',
        (request) => /assets\/.*\.js$/.test(request.url()) && scripts.add(new URL(request.url()).pathname),
      );
    await page.goto(browser.site, { waitUntil: 'networkidle' });
    await page.waitForSelector('.verdict');
    await page.close();
    const bytes = [...scripts].reduce((total, path) => total + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
    figure(
      'first screen, gzipped JavaScript',
      bytes / 1000,
      ' KB',
      { atMost: 250 },
      `${scripts.size} files, with the worker and the scenarios`,
    );
    figure(
      'files of Monaco or openai among them',
      [...scripts].filter((path) => /monaco|\/editor-|openai/i.test(path)).length,
      '',
      { atMost: 0 },
    );

    const runs = scratchFile('one.jsonl', '');
    await cli('run', '--agent', 'careless', '--id', 'L2-029', '--out', runs);
    const link = (await cli('link', runs, '--base', browser.site)).trim();
    const bare = await serveBarePage();
    const stages = ['[data-verdict=fail]', '.playground', '[data-verified=true]'];
    const openings: number[][] = [];
    while (openings.length < OPENINGS) {
      openings.push([
        ...(await timesUntil(await browser.newPage(), bare.url, ['output'])),
        ...(await timesUntil(await browser.newPage(), link, stages)),
      ]);
    }
    bare.close();
    const stage = (index: number): number => median(openings.map((times) => times[index]!));
    const [plain, verdict, panels, verified] = [stage(0), stage(1), stage(2), stage(3)];
    figure(
      'link to verdict',
      verdict / plain,
      '× the bare page',
      { atMost: 2 },
      `${ms(verdict)} against ${ms(plain)}; every panel at ${ms(panels)}, verified at ${ms(verified)}`,
    );
  });
}
