// Playwright only runs these tests. The browsers are the system's own, driven through WebDriver.
import { defineConfig } from '@playwright/test';
import pageTests from '../playwright.config.js';

export default defineConfig(pageTests, {
  testDir: '.',
  outputDir: '../test-results',
  workers: 1,
  timeout: 300_000,
  reporter: [['list'], ['./totals.js']],
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
