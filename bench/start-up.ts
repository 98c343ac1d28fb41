import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import sirv from 'sirv';
import { shopSource } from '../src/domains/shop/source.ts';
import { browsing } from './browser.ts';
import { cli, scratch, scratchFile } from './inputs.ts';
import { figure, median, ms } from './measure.ts';
import { underPlaywright, withNoDebugger, type Open } from './opening.ts';

const OPENINGS = 21;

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

/** Every panel is drawn, and the hash is verified. */
const WHOLE = 'main:has(.trajectory):has(.database):has(.scores) [data-verified=true]';

/** The two pages are opened in turn, so that the machine's ups and downs fall on both. */
async function compare(open: Open, bare: string, link: string): Promise<{ ratio: number; times: string }> {
  const openings: number[][] = [];
  while (openings.length < OPENINGS) openings.push([...(await open(bare, ['output'])), ...(await open(link, [WHOLE]))]);
  const stage = (index: number): number => median(openings.map((times) => times[index]!));
  return {
    ratio: stage(1) / stage(0),
    times: `${ms(stage(1))} against ${ms(stage(0))}`,
  };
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
    await page.waitForSelector('[data-hash=now]');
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
    const { ratio, times } = await withNoDebugger((open) => compare(open, bare.url, link));
    figure('link to every panel, verified', ratio, '× the bare page', { atMost: 2.75 }, times);
    const driven = await compare(underPlaywright(browser), bare.url, link);
    console.log(`  the same under Playwright's debugger: ${driven.ratio.toFixed(2)}×; ${driven.times}`);
    bare.close();
  });
}
