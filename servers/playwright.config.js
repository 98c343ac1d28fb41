import { defineConfig } from '@playwright/test';
import pageTests from '../playwright.config.js';

export default defineConfig(pageTests, {
  testDir: '.',
  outputDir: '../test-results',
  globalSetup: './start.ts',
  workers: 1,
  reporter: 'list',
});
