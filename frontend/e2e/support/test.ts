import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { type Account, newAccount } from './accounts.mjs';
import { TOKEN_KEY } from './selectors';

export { expect };

interface SharedServer {
  url: string;
  dataDir: string;
  adminToken: string;
}

interface Fixtures {
  server: SharedServer;
  /** A new account, not signed in. */
  account: Account;
  /** A new account, signed in on `page`. */
  gardener: Account;
  /** A new administrator, signed in on `page`. */
  admin: Account;
}

/** Stores the token once. An init script would put it back after Logout. */
export async function storeToken(page: Page, token: string, origin = ''): Promise<void> {
  await page.goto(`${origin}/favicon.svg`);
  await page.evaluate(({ key, value }) => localStorage.setItem(key, value), { key: TOKEN_KEY, value: token });
}

/** Collects what no screen may ever do: throw, break the Content-Security-Policy, or call another origin. */
async function watchForFaults(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(`Page error: ${error.error().stack}`));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!protocol.startsWith('http') || request.isNavigationRequest() || request.serviceWorker()) return;
    if (origin !== new URL(request.frame().url()).origin) faults.push(`Request to another origin: ${request.url()}`);
  });
  await context.exposeFunction('reportFault', (fault: string) => faults.push(fault));
  await context.addInitScript(`document.addEventListener('securitypolicyviolation', (event) =>
    reportFault('Content-Security-Policy: ' + event.violatedDirective + ' blocked ' + event.blockedURI))`);
  return faults;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, provide) => {
    await provide(JSON.parse(process.env['SPRIGBOOK_TEST_SERVER'] ?? '') as SharedServer);
  },
  baseURL: async ({ server }, provide) => {
    await provide(server.url);
  },
  context: async ({ context }, provide) => {
    const faults = await watchForFaults(context);
    await provide(context);
    expect(faults).toEqual([]);
  },
  account: async ({ server }, provide) => {
    await provide(await newAccount(server));
  },
  gardener: async ({ page, account }, provide) => {
    await storeToken(page, account.token);
    await provide(account);
  },
  admin: async ({ page, server }, provide) => {
    const admin = await newAccount(server, { makesAdmin: true });
    await storeToken(page, admin.token);
    await provide(admin);
  },
});
