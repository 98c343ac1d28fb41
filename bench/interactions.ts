import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import initSqlJs from 'sql.js';
import type { DomainSource } from '../src/core/domain/source.ts';
import { shopSource } from '../src/domains/shop/source.ts';
import type { App } from '../e2e/support/app.ts';
import { runWriter } from '../src/formats/run-file.ts';
import { TAU_FILES } from '../src/domains/tau/data.ts';
import { startProvider } from '../src/testing/provider.ts';
import { browsing, takeLongestTask, type Browsing } from './browser.ts';
import { cli, largeShop, longRun, overRefund, scratchFile } from './inputs.ts';
import { figure, median, ms, timed } from './measure.ts';
import { airlineRuns, tauDir } from './tau.ts';

const FRAME_MS = 1000 / 60;
const exported = (run: Parameters<ReturnType<typeof runWriter>>[0]): string => runWriter()(run);

/** Times an interaction until `selector` shows its outcome, and holds its longest task, in whole ms, under 100. */
async function interaction({ page }: App, name: string, act: () => Promise<unknown>, selector: string): Promise<void> {
  await takeLongestTask(page);
  const time = await timed(() => act().then(() => page.waitForSelector(selector)));
  const longest = await takeLongestTask(page);
  if (longest === 0) console.log(`✓ ${name}: no task of 50 ms; ${ms(time)} in all`);
  else figure(`${name}, longest task`, longest, ' ms', { atMost: 99 }, `${ms(time)} in all`);
}

/** From a key press until the panels are laid out at the step before. The paint follows in that frame. */
function rewindTimes({ page }: App): Promise<number[]> {
  return page.evaluate(async () => {
    const times: number[] = [];
    for (let press = 0; press < 60; press++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.querySelector('.conversation ol')!, {
          subtree: true,
          childList: true,
          attributeFilter: ['inert'],
        });
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      });
      void document.body.offsetHeight;
      times.push(performance.now() - start);
    }
    return times;
  });
}

async function conversation({ visit }: Browsing, events: number): Promise<void> {
  const app = await visit();
  const of = `${events} events`;
  await interaction(
    app,
    `import a run of ${of}`,
    () => app.pick(['run.jsonl', exported(longRun(events))]),
    `text=Step ${events} of`,
  );
  const times = await rewindTimes(app);
  figure(
    `rewind a step in ${of}`,
    median(times) / FRAME_MS,
    ' frames',
    { atMost: 2 },
    `${ms(median(times))}, at most ${ms(Math.max(...times))}`,
  );
  await interaction(
    app,
    `jump to the start of ${of}`,
    () => app.page.locator('[type=range]').fill('1'),
    '[data-event="1"][inert]',
  );
  await interaction(app, `share ${of}`, () => app.page.click('[data-opens=share]'), '.link-box');
  const link = await app.link();
  const provider = await startProvider({
    respond: () => ({
      text: `${'A **long** reply, with a list:\n\n- one\n- two\n\n'.repeat(40)}That is all.`,
      gapMs: 2,
    }),
  });
  await app.connect(provider);
  await interaction(app, `stream into ${of}`, () => app.say('One more thing.'), `text=Step ${events + 2} of`);
  await provider.close();
  await interaction(app, `open a link of ${of}`, () => app.page.goto(link), '[data-verified=true]');
  await app.page.close();
}

async function database({ visit }: Browsing, size: string, file: string | undefined): Promise<void> {
  const app = await visit();
  if (file)
    await interaction(
      app,
      `import a domain and a run, ${size}`,
      () => app.pick(['run.jsonl', file]),
      'text=of 55,000 rows',
    );
  await interaction(
    app,
    `open the table browser, ${size}`,
    () => app.page.click('button:text-is("Browse")'),
    'text=Rows 1–50',
  );
  await interaction(
    app,
    `search a table, ${size}`,
    () => app.page.fill('dialog [type=search]', 'o_88123'),
    'dialog td:text-is("o_88123") >> nth=0',
  );
  await app.page.keyboard.press('Escape');
  await app.page.evaluate(() => document.querySelector('dialog')?.close());
  await interaction(
    app,
    `open the editor and check strength, ${size}`,
    () => app.page.click('button:text-is("Edit")').then(() => app.page.waitForSelector('.view-line')),
    '.mutants',
  );
  await app.focusEditor();
  await interaction(
    app,
    `type in the editor, ${size}`,
    () => app.page.keyboard.type('abcdefghij', { delay: 30 }),
    'text=Discard',
  );
  await app.page.close();
}

async function sqliteFile({ visit }: Browsing, { schema, seed }: DomainSource): Promise<void> {
  const bytes = new (await initSqlJs()).Database().run(schema! + seed).export();
  const of = `a SQLite file of ${(bytes.length / 1e6).toFixed(1)} MB`;
  const app = await visit();
  // The editor's own start is timed above.
  await app.press('Edit');
  await app.page.waitForSelector('.view-line');
  await interaction(app, `import ${of}`, () => app.pick(scratchFile('shop.db', bytes)), '.own-domain .facts li');
  await app.focusEditor();
  await interaction(
    app,
    `edit the domain of ${of}`,
    () => app.page.keyboard.press('Control+End').then(() => app.page.keyboard.type(' ')),
    'button.primary:text-is("Save"):enabled',
  );
  await interaction(app, `save and chat on ${of}`, () => app.press('Free chat'), '[data-hash=now]');
  await interaction(app, `say something on ${of}`, () => app.say('Hello'), 'text=Step 1 of');
  await interaction(app, `reload on ${of}`, () => app.page.reload(), '[data-hash=now]');
  await interaction(
    app,
    `share a run on ${of}`,
    () => app.page.click('[data-opens=share]'),
    'dialog :is(.link-box, [role=alert])',
  );
  await app.page.close();
}

async function scroll({ page }: App, selector: string): Promise<void> {
  await page.locator(selector).evaluate(async (list) => {
    list.scrollIntoView();
    for (let frame = 1; frame <= 60; frame++) {
      list.scrollTop = (list.scrollHeight * frame) / 60;
      await new Promise(requestAnimationFrame);
    }
  });
}

async function manyRuns({ visit }: Browsing, trials: number): Promise<void> {
  const file = scratchFile('many.jsonl', '');
  await cli('run', '--agent', 'slipping', '--trials', `${trials}`, '--no-links', '--out', file);
  const of = `${trials * 100} runs`;
  const app = await visit();
  await interaction(app, `import and replay ${of}`, () => app.pick(file), '[data-finished=true]');
  await app.page.goto(app.page.url().replace(/\/\w+$/, ''));
  await app.page.reload();
  await interaction(app, `open a report of ${of}`, () => app.page.click('.suite-entry a'), '.report-run');
  await interaction(
    app,
    `scroll a report of ${of}`,
    () => scroll(app, '.trial-grid').then(() => scroll(app, '.report-runs')),
    '.report-run',
  );
  await interaction(
    app,
    `open the runs behind a number, of ${of}`,
    () => app.page.click('.tiles [data-verdict=pass] dd > *'),
    'dialog .report-run',
  );
  await app.page.keyboard.press('Escape');
  for (const format of ['CSV', 'Markdown', 'JSONL'])
    await interaction(app, `export ${of} as ${format}`, () => app.download(format), '.report-run');

  const history = readFileSync(file, 'utf8')
    .replaceAll(/"config":"\w+",?/g, '')
    .replaceAll(',}', '}')
    .split('\n')
    .slice(0, trials * 20);
  await interaction(
    app,
    `import ${history.length} runs to the history`,
    () => app.pick(scratchFile('history.jsonl', history.join('\n'))),
    '.run-row',
  );
  await app.page.reload();
  await app.page.waitForSelector('.run-row');
  await interaction(
    app,
    `search and scroll ${history.length} runs`,
    () =>
      app.page
        .locator('.run-search')
        .pressSequentially('refund')
        .then(() => scroll(app, '.run-list')),
    '.run-row',
  );
  await app.page.close();
}

async function airline({ visit }: Browsing): Promise<void> {
  const app = await visit();
  const files = [...TAU_FILES['tau-airline'].map(({ name }) => join(tauDir, 'airline', name)), airlineRuns];
  await interaction(app, 'import and replay the 200 airline runs', () => app.pick(...files), '[data-finished=true]');
  await interaction(app, 'open an airline run', () => app.page.click('.report-run'), '[data-hash=now]');
  await app.page.close();
}

export function interactions(): Promise<void> {
  return browsing(async (browser) => {
    for (const events of [200, 2000]) await conversation(browser, events);
    await database(browser, '5,000 orders', undefined);
    await database(
      browser,
      '50,000 orders',
      exported({ ...longRun(8), domain: largeShop, scenario: { ...overRefund, domain: largeShop.id } }),
    );
    for (const source of [shopSource, largeShop]) await sqliteFile(browser, source);
    for (const trials of [10, 100]) await manyRuns(browser, trials);
    if (existsSync(airlineRuns)) await airline(browser);
  });
}
