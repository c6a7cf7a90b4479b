import { defineConfig } from '@playwright/test';
import { chromiumOnPath } from './frontend/e2e/support/browser.mjs';

export default defineConfig({
  testDir: 'frontend/e2e',
  globalSetup: './frontend/e2e/support/globalSetup.ts',
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
  // A test that passes only at its second try is listed as flaky.
  retries: process.env['CI'] ? 1 : 0,
  reporter: 'list',
  use: {
    launchOptions: { executablePath: chromiumOnPath },
    // Installing it in every test would fetch the whole app each time. The offline tests allow it.
    serviceWorkers: 'block',
    locale: 'en-GB',
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
  projects: [
    // A test runs at a desk unless it is tagged @phone, or @both for one whose steps differ with the width.
    { name: 'desk', grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: 'phone',
      grep: /@phone|@both/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
