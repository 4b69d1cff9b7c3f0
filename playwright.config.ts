// The browser tests: a real Chromium against a real server.

import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './tests/browser/support/chromium.ts';

// A folder for each run, so that two at once keep their screenshots. Workers inherit the name.
process.env.E2E_RUN ??= `run-${process.pid}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: join('test-results', process.env.E2E_RUN),
  globalSetup: './tests/browser/support/build-page.ts',
  // Games draw in software here, so more would starve each other. Long tests spend much of their time waiting.
  workers: process.env.LONG_TESTS ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, since a test waits for a condition and a busy machine must not fail it.
  timeout: process.env.LONG_TESTS ? 1_200_000 : 240_000,
  expect: { timeout: 30_000 },
  use: {
    // The page follows the browser's language, and the tests read English unless they say otherwise.
    locale: 'en-US',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumLaunchOptions(),
  },
});
