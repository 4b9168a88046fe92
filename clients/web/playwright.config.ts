import { defineConfig } from '@playwright/test';
import { browserOptions } from './tests/support/server';

export default defineConfig({
  testDir: 'tests',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: 'list',
  use: { launchOptions: browserOptions(), actionTimeout: 20_000 },
});
