import type { Page } from '@playwright/test';
import { addPlant } from './support/accounts.mjs';
import { weighScripts } from './support/browser.mjs';
import { plantFullGarden } from './support/fullGarden';
import { button, heading, showNavigation, storedToken } from './support/screens';
import { expect, test } from './support/test';

const link = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true });

/** The names of the GraphQL operations that the page has sent, as they are sent. */
function operationsOf(page: Page) {
  const names: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/graphql')) names.push(request.postDataJSON().operationName);
  });
  return (name: string) => names.filter((each) => each === name).length;
}

test('navigates, and sends strays to the dashboard @both', async ({ page, gardener: _gardener, isMobile }) => {
  for (const address of ['/', '/no/such/page', '/admin/users', '/login']) {
    await page.goto(address);
    await expect(page).toHaveURL('/dashboard');
  }
  if (isMobile) {
    const bar = page.getByRole('navigation', { name: 'Shortcuts' });
    await expect(bar.locator('a, button')).toHaveText(['Home', 'Plants', 'Add', 'Sources', 'Profile']);
  }
  await button(page, isMobile ? 'Add' : 'Add Plant')
    .first()
    .click();
  await expect(page.getByRole('dialog', { name: 'Add New Plant' })).toBeVisible();
  await page.keyboard.press('Escape');

  await showNavigation(page);
  const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(links).toContainText(['Dashboard', 'My Plants', 'Plant Sources', 'Badges', 'Labels']);
  await expect(links.filter({ hasText: 'Admin' })).toHaveCount(0);
  await link(page, 'Badges').click();
  await expect(heading(page, 'Badges')).toBeVisible();
});

test('the theme follows the system live, cycles, and is remembered', async ({ page }) => {
  const html = page.locator('html');
  const toggle = page.getByRole('button', { name: /^Theme/ });
  await page.goto('/login');
  await expect(html).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(html).toHaveAttribute('data-theme', 'dark');
  await expect(heading(page, 'Sign in')).toBeVisible();

  await toggle.click();
  await page.reload();
  await expect(toggle).toHaveAccessibleName('Theme: light. Switch to dark');
  await expect(html).toHaveAttribute('data-theme', 'light');
  await toggle.click();
  await toggle.click();
  await expect(toggle).toHaveAccessibleName('Theme: system. Switch to light');
});

test('the sign-in page takes under 200 kB of gzipped JavaScript, precompressed and immutable', async ({ page }) => {
  const weight = weighScripts(page);
  const script = page.waitForResponse(/\/assets\/start-.*\.js$/);
  await page.goto('/login');
  await expect(heading(page, 'Sign in')).toBeVisible();
  expect(await weight()).toBeGreaterThan(50_000);
  expect(await weight()).toBeLessThan(200_000);
  // A file compressed on the way would have no length.
  expect((await script).headers()).toMatchObject({
    'content-encoding': 'br',
    'content-length': expect.any(String),
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('the dashboard takes under 350 kB of gzipped JavaScript', async ({ page, server, gardener }) => {
  await plantFullGarden(server.url, gardener);
  const weight = weighScripts(page);
  await page.goto('/dashboard');
  await expect(page.getByRole('region', { name: 'Yields' })).toContainText('4 kg');
  await expect(page.getByRole('img', { name: /: 2 plants$/ })).toBeVisible();
  expect(await weight()).toBeLessThan(350_000);
});

test('the first screens have their own words, and fetch the others for a refusal', async ({ page, gardener }) => {
  const parts: string[] = [];
  page.on('request', (request) => parts.push(...(/(?<=words\.en\.)(?:sign-in|garden|rest)/.exec(request.url()) ?? [])));
  await addPlant(gardener, { displayName: 'First fern' });
  await gardener.graphql('mutation { createChore(input: { title: "Sweep up", everyDays: 7 }) { id } }');
  await page.goto('/dashboard');
  await expect(button(page, 'Done: Sweep up')).toBeVisible();
  await link(page, 'My Plants').click();
  await expect(heading(page, 'My Plants')).toBeVisible();
  await expect(page.getByText('First fern')).toBeVisible();
  expect(parts).toEqual(['sign-in', 'garden']);

  const extensions = { code: 'BAD_USER_INPUT', id: 'Frost tonight: protect {plants}', values: { plants: 'ferns' } };
  await page.route('/graphql', (route) => route.fulfill({ json: { errors: [{ message: 'Not by id', extensions }] } }));
  await page.reload();
  await expect(page.getByText('Frost tonight: protect ferns')).toBeVisible();
});

test.describe('when the server fails', () => {
  const failures = [
    { message: 'Network Error', tries: 3, status: undefined },
    { message: 'Request failed with status code 502', tries: 3, status: 502 },
    { message: 'Request failed with status code 404', tries: 1, status: 404 },
  ];
  for (const { message, tries, status } of failures) {
    test(`"${message}" comes after ${tries} tries and signs nobody out`, async ({ page, gardener }) => {
      const sent = operationsOf(page);
      await page.route('/graphql', (route) => (status ? route.fulfill({ status, body: 'No' }) : route.abort()));
      await page.goto('/profile');
      await expect(page.getByText(message)).toBeVisible();
      expect(sent('Me')).toBe(tries);
      expect(await storedToken(page)).toBe(gardener.token);

      await page.unroute('/graphql');
      await button(page, 'Try again').click();
      await expect(heading(page, 'Profile')).toBeVisible();
    });
  }

  test('a request that hangs times out, and a mutation is not sent again', async ({ page }) => {
    const sent = operationsOf(page);
    await page.clock.install();
    await page.route('/graphql', () => undefined);
    await page.goto('/login');
    await page.getByLabel('Email').fill('someone@example.com');
    await page.getByLabel('Password').fill('anything');
    await button(page, 'Sign in').click();
    await expect.poll(() => sent('Login')).toBe(1);
    await page.clock.runFor(31_000);
    await expect(page.getByText('timeout exceeded')).toBeVisible();
    expect(sent('Login')).toBe(1);
  });

  test('a session ended elsewhere leads to the sign-in page', async ({ page, gardener }) => {
    await page.goto('/badges');
    await expect(page.getByText('Still to earn')).toBeVisible();
    await gardener.graphql('mutation { logout }');
    await link(page, 'Plant Sources').click();
    await expect(heading(page, 'Sign in')).toBeVisible();
    expect(await storedToken(page)).toBeNull();
  });
});

test('badges are fresh for 5 minutes, plants are checked on each visit, and both are kept for 10', async ({
  page,
  gardener,
}) => {
  const awayFor = async (time: string) => {
    await link(page, 'Plant Sources').click();
    await expect(heading(page, 'Plant Sources')).toBeVisible();
    await page.clock.fastForward(time);
  };
  const visitBadges = async () => {
    await link(page, 'Badges').click();
    await expect(page.getByText('Still to earn')).toBeVisible();
  };
  await addPlant(gardener, { displayName: 'First fern' });
  await page.clock.install();
  await page.goto('/plants');
  await expect(page.getByText('First fern')).toBeVisible();
  await visitBadges();
  await addPlant(gardener, { displayName: 'Second fern' });
  const sent = operationsOf(page);

  await awayFor('00:05');
  await visitBadges();
  await link(page, 'My Plants').click();
  await expect(page.getByText('Second fern')).toBeVisible();
  expect(sent('MyBadges')).toBe(0);
  await awayFor('05:00');
  await visitBadges();
  await expect.poll(() => sent('MyBadges')).toBeGreaterThan(0);

  await link(page, 'My Plants').click();
  await awayFor('09:00');
  await page.route('/graphql', (route) => route.fulfill({ status: 404, body: 'No' }));
  await link(page, 'My Plants').click();
  await expect(page.getByText('Second fern')).toBeVisible();

  await awayFor('10:01');
  await link(page, 'My Plants').click();
  await expect(page.getByText('Request failed with status code 404')).toBeVisible();
  await expect(page.getByText('Second fern')).toBeHidden();
});
