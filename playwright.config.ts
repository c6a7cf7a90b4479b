import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

const folders = (process.env['PATH'] ?? '').split(path.delimiter);

/**
 * The headless shell is the same engine without a window's furniture, and much quicker. Undefined leaves Playwright to
 * use a browser of its own, from `npx playwright install chromium`.
 */
const chromiumOnPath = ['chromium-headless-shell', 'chromium']
  .flatMap((name) => folders.map((folder) => path.join(folder, name)))
  .find((file) => existsSync(file));

export default defineConfig({
  testDir: 'frontend/e2e',
  globalSetup: './frontend/e2e/support/globalSetup.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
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
    { name: 'desk', use: { viewport: { width: 1280, height: 800 } } },
    // A test tagged @once does not depend on the width.
    {
      name: 'phone',
      grepInvert: /@once/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
