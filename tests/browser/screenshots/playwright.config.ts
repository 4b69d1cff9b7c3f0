// `npm run screenshots`: plays the real product, and saves the pictures that the manual shows.

import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.shot.ts',
  outputDir: '../../../test-results/screenshots',
  globalSetup: '../support/build-page.ts',
  use: { ...tests.use, viewport: { width: 1280, height: 720 } },
});
