import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { test as base } from '../e2e/support/test.ts';
import { Tab } from './tab.ts';
import { startSession } from './webdriver.ts';

export const PHONE = { width: 390, height: 664 };

export const test = base.extend({
  /**
   * Starts the browser at an address, on the test's own profile. One that is running is quit first, so a second call is a
   * restart. The last screen of each start is kept in `test-results`.
   */
  start: async ({ site }, use, { project, outputDir }) => {
    const profile = `${outputDir}/profile`;
    mkdirSync(profile, { recursive: true });
    let session;
    let starts = 0;
    async function quit() {
      if (!session) return;
      const ending = session;
      session = undefined;
      try {
        writeFileSync(`${outputDir}/${starts}.png`, await new Tab(ending).screenshot());
      } finally {
        await ending.quit();
      }
    }
    await use(async (address = '', options = {}) => {
      await quit();
      starts += 1;
      session = await startSession(project.name, { profile, width: 1366, height: 768, language: 'en-GB', ...options });
      const tab = new Tab(session);
      await tab.open(new URL(address, site).href);
      return tab;
    });
    await quit();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },
});
