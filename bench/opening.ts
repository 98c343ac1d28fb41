import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchOptions } from '../scripts/browser.js';
import type { Browsing } from './browser.ts';
import { scratch } from './inputs.ts';

/** The times from the start of navigation until each element exists, in a fresh profile. */
export type Open = (address: string, selectors: string[]) => Promise<number[]>;

/** Lets the browser finish closing the last profile and starting this one, which is neither page's work. */
const SETTLE_MS = 800;

const watching = (selectors: string[]): string => `
  window.appeared = Promise.all(${JSON.stringify(selectors)}.map((selector) => new Promise((resolve) =>
    new MutationObserver(() => document.querySelector(selector) && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true }))))`;

/** Playwright pauses each new worker, and has V8 locate every `Error` that is made, as React does when it loads. */
export function underPlaywright({ newPage }: Browsing): Open {
  return async (address, selectors) => {
    const page = await newPage();
    await page.addInitScript(watching(selectors));
    await sleep(SETTLE_MS);
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate<number[]>('appeared').finally(() => page.close());
  };
}

/** A browser as a reader has it, with no debugger in the page or its workers. */
export async function withNoDebugger<Value>(work: (open: Open) => Promise<Value>): Promise<Value> {
  const quiet = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-extensions',
  ];
  const flags = [
    ...launchOptions.args,
    ...quiet,
    '--window-size=1366,768',
    '--remote-debugging-pipe',
    `--user-data-dir=${join(scratch, 'profile')}`,
  ];
  const browser = spawn(launchOptions.executablePath, flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const [commands, answers] = browser.stdio.slice(3) as [Writable, Readable];
  let unread = '';
  answers.on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop()!;
    for (const { id, result, error } of messages.map((message) => JSON.parse(message)))
      answers.emit(error ? 'error' : `answer ${id}`, error ?? result);
  });
  let id = 0;
  const ask = async (method: string, params = {}, sessionId?: string) => {
    commands.write(`${JSON.stringify({ id: ++id, method, params, sessionId })}\0`);
    return (await once(answers, `answer ${id}`, { signal: AbortSignal.timeout(60_000) }))[0];
  };

  const open: Open = async (url, selectors) => {
    const { browserContextId } = await ask('Target.createBrowserContext');
    const { targetId } = await ask('Target.createTarget', { url: 'about:blank', browserContextId });
    const { sessionId } = await ask('Target.attachToTarget', { targetId, flatten: true });
    await ask('Page.enable', {}, sessionId);
    await ask('Page.addScriptToEvaluateOnNewDocument', { source: watching(selectors) }, sessionId);
    await sleep(SETTLE_MS);
    await ask('Page.navigate', { url }, sessionId);
    await sleep(SETTLE_MS);
    const { result } = await ask(
      'Runtime.evaluate',
      { expression: 'appeared', awaitPromise: true, returnByValue: true },
      sessionId,
    );
    await ask('Target.disposeBrowserContext', { browserContextId });
    return result.value;
  };
  try {
    return await work(open);
  } finally {
    browser.kill();
    await once(browser, 'exit');
  }
}
