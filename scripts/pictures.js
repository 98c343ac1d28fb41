// Takes the pictures of the READMEs from the built page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions, NO_BROWSER } from './browser.js';

if (!launchOptions.executablePath) throw new Error(NO_BROWSER);
const server = spawn(process.execPath, ['dist/cli.js', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
const browser = await chromium.launch(launchOptions);
try {
  const [site] = String(await once(server.stdout, 'data')).match(/http\S+/);
  for (const [locale, suffix] of [
    ['en', ''],
    ['zh-CN', '.zh'],
  ]) {
    const page = await browser.newPage({
      locale,
      viewport: { width: 1366, height: 768 },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(site);
    await page.click('.welcome .primary');
    await page.waitForSelector('[data-verdict=fail]');
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `docs/screenshot${suffix}.png` });
  }
} finally {
  await browser.close();
  server.kill();
}
