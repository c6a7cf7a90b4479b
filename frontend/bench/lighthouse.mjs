// Usage: npm run bench:pages [-- --runs 3]
// Scores three pages of the demo garden in Lighthouse's phone profile, and weighs the JavaScript of three screens.
import { execFile, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { chromium } from '@playwright/test';
import getPort from 'get-port';
import { graphqlAt } from '../e2e/support/accounts.mjs';
import { chromiumOnPath, weighScripts } from '../e2e/support/browser.mjs';
import { startDemo } from '../e2e/support/server.mjs';

/** The last release that runs on Node 20. */
const LIGHTHOUSE_VERSION = '12.8.2';
const WORK = fileURLToPath(new URL('../../node_modules/.cache/bench-pages', import.meta.url));
const LIGHTHOUSE = path.join(WORK, 'node_modules/lighthouse/cli/index.js');

/**
 * @typedef {{ name: string, url: string, token?: string }} Visit
 * @typedef {{ score: number, fcpMs: number, lcpMs: number, tbtMs: number, cls: number }} Scores
 */

/** @returns {Promise<void>} */
async function fetchLighthouse() {
  if (existsSync(LIGHTHOUSE)) return;
  await mkdir(WORK, { recursive: true });
  await writeFile(
    path.join(WORK, 'package.json'),
    JSON.stringify({ dependencies: { lighthouse: LIGHTHOUSE_VERSION } }),
  );
  execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: WORK });
}

/**
 * Runs `work` in a new browser with an empty cache, signed in if the visit has a token.
 * @template Result
 * @param {Visit} visit
 * @param {(page: import('@playwright/test').Page, debuggingPort: number) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function inNewBrowser({ url, token }, work) {
  const port = await getPort();
  const browser = await chromium.launchPersistentContext('', {
    executablePath: chromiumOnPath,
    args: [`--remote-debugging-port=${port}`],
    viewport: null,
  });
  try {
    const page = await browser.newPage();
    await page.goto(new URL('/healthz', url).href);
    if (token) await page.evaluate((value) => localStorage.setItem('sessionToken', value), token);
    return await work(page, port);
  } finally {
    await browser.close();
  }
}

/**
 * @param {Visit} visit
 * @returns {Promise<Scores>}
 */
async function score(visit) {
  const file = path.join(WORK, `${visit.name}.json`);
  const flags = ['--only-categories=performance', '--no-enable-error-reporting', '--quiet', '--output=json'];
  await inNewBrowser(visit, (_page, port) =>
    promisify(execFile)(process.execPath, [LIGHTHOUSE, visit.url, `--port=${port}`, `--output-path=${file}`, ...flags]),
  );
  const { categories, audits, finalDisplayedUrl } = JSON.parse(await readFile(file, 'utf8'));
  if (finalDisplayedUrl !== visit.url) throw new Error(`${visit.url} led to ${finalDisplayedUrl}`);
  return {
    score: Math.round(100 * categories.performance.score),
    fcpMs: Math.round(audits['first-contentful-paint'].numericValue),
    lcpMs: Math.round(audits['largest-contentful-paint'].numericValue),
    tbtMs: Math.round(audits['total-blocking-time'].numericValue),
    cls: Number(audits['cumulative-layout-shift'].numericValue.toFixed(3)),
  };
}

/**
 * @param {Visit} visit
 * @param {number} runs
 * @returns {Promise<Scores | undefined>} The run with the median score.
 */
async function medianScore(visit, runs) {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await score(visit));
  return all.sort((a, b) => a.score - b.score)[Math.floor((runs - 1) / 2)];
}

/**
 * @param {Visit} visit
 * @param {string} lastHeading Shown once the page is whole.
 * @returns {Promise<number>}
 */
const gzippedKilobytes = (visit, lastHeading) =>
  inNewBrowser(visit, async (page) => {
    const weight = weighScripts(page);
    await page.goto(visit.url);
    await page.getByRole('heading', { name: lastHeading }).waitFor();
    return Math.round((await weight()) / 1000);
  });

const runs = Number(parseArgs({ options: { runs: { type: 'string', default: '3' } } }).values.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number, 1 or more');

await fetchLighthouse();
const demo = await startDemo();
try {
  const { login } = await graphqlAt(demo.url)(
    'mutation ($input: LoginInput!) { login(input: $input) { sessionToken } }',
    {
      input: demo.signIn,
    },
  );
  const token = login.sessionToken;
  /** @type {{ plants: { items: Array<{ publicUrl: string, coverPhoto: object | null }> } }} */
  const { plants } = await graphqlAt(
    demo.url,
    token,
  )('{ plants(limit: 200) { items { publicUrl coverPhoto { id } } } }');
  const pictured = plants.items.find((plant) => plant.coverPhoto);
  if (!pictured) throw new Error('The demo garden has no plant with a photo');

  const signIn = { name: 'sign-in', url: `${demo.url}/login` };
  const dashboard = { name: 'dashboard', url: `${demo.url}/dashboard`, token };
  const myPlants = { name: 'my-plants', url: `${demo.url}/plants`, token };
  // First, since this also warms the server, whose compiling would otherwise take the browser's cores.
  const weights = {
    signIn: { limit: 200, gzippedKilobytes: await gzippedKilobytes(signIn, 'Sign in') },
    dashboard: { limit: 350, gzippedKilobytes: await gzippedKilobytes(dashboard, 'Month by month') },
    myPlants: { gzippedKilobytes: await gzippedKilobytes(myPlants, 'My Plants') },
  };
  const scores = {
    signIn: { target: 90, ...(await medianScore(signIn, runs)) },
    myPlants: await medianScore(myPlants, runs),
    visitor: { target: 99, ...(await medianScore({ name: 'visitor', url: pictured.publicUrl }, runs)) },
  };
  console.table(scores);
  console.table(weights);
  console.log(JSON.stringify({ lighthouse: LIGHTHOUSE_VERSION, runs, scores, weights }));
  console.error(`Lighthouse's last report of each page is in ${path.relative('.', WORK)}`);
} finally {
  await demo.stop();
}
