// Shared by the tests and the page benchmark, which runs without a compiler.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

const folders = (process.env['PATH'] ?? '').split(path.delimiter);

/**
 * The headless shell is the same engine without a window's furniture, and much quicker. Undefined leaves Playwright to
 * use a browser of its own, from `npx playwright install chromium`.
 */
export const chromiumOnPath = ['chromium-headless-shell', 'chromium']
  .flatMap((name) => folders.map((folder) => path.join(folder, name)))
  .find((file) => existsSync(file));

/**
 * Starts noting the scripts that a page fetches.
 * @param {import('@playwright/test').Page} page
 * @returns {() => Promise<number>} Their gzipped bytes so far. Brotli, which browsers ask for over HTTPS, is smaller.
 */
export function weighScripts(page) {
  /** @type {Array<Promise<Buffer>>} */
  const scripts = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(request.response().then(bodyOf));
  });
  return async () => (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
}

/**
 * @param {import('@playwright/test').Response | null} response
 * @returns {Promise<Buffer>}
 */
function bodyOf(response) {
  if (!response) throw new Error('A script did not arrive');
  return response.body();
}
