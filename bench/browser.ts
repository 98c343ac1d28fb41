import { chromium, type Page } from '@playwright/test';
import { App } from '../e2e/support/app.ts';
import { startSite } from '../e2e/support/site.ts';
import { launchOptions, NO_BROWSER } from '../scripts/browser.js';

export interface Browsing {
  site: string;
  /** A fresh profile with nothing cached. */
  newPage(): Promise<Page>;
  visit(address?: string): Promise<App>;
}

/** Keeps the longest task of the main thread. The browser reports only those of 50 ms or more. */
function watchTasks(): void {
  Object.assign(window, { longestTask: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      Object.assign(window, { longestTask: Math.max(Reflect.get(window, 'longestTask'), duration) });
  }).observe({ type: 'longtask' });
}

/** The longest task since the last time that this was asked. */
export function takeLongestTask(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    const longest = Reflect.get(window, 'longestTask');
    Object.assign(window, { longestTask: 0 });
    return longest;
  });
}

export async function browsing(work: (browsing: Browsing) => Promise<void>, cli?: string): Promise<void> {
  if (!launchOptions.executablePath) throw new Error(NO_BROWSER);
  const [browser, site] = await Promise.all([chromium.launch(launchOptions), startSite(cli)]);
  const newPage = async (): Promise<Page> => {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
      locale: 'en',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(watchTasks);
    return page;
  };
  const visit = async (address = site.url): Promise<App> => {
    const page = await newPage();
    await page.goto(address);
    await page.waitForSelector('[data-hash=now]');
    return new App(page);
  };
  try {
    await work({ site: site.url, newPage, visit });
  } finally {
    site.close();
    await browser.close();
  }
}
