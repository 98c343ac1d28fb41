import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    // This also turns off the pause between a rule agent's moves.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
