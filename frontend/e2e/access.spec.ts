import type { Locator, Page } from '@playwright/test';
import { newAccount } from './support/accounts.mjs';
import { expectAccessible, switchScheme } from './support/axe';
import { everyScreen, plantFullGarden } from './support/fullGarden';
import { pick } from './support/garden';
import { expectNoEnglish, speakPseudoLanguage } from './support/pseudoLanguage';
import { button, field, heading, rowAction } from './support/screens';
import { expect, storeToken, test } from './support/test';

test.describe.configure({ timeout: 400_000 });

test.beforeEach(({ page }) => speakPseudoLanguage(page));

const DESK = { width: 1280, height: 800 };
const SMALLEST_PHONE = { width: 320, height: 640 };

/** Checks each screen at a desk and on the smallest phone, one in each theme. They swap from screen to screen. */
async function sweepScreens(page: Page, addresses: string[]) {
  for (const [index, address] of addresses.entries()) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 }), address).toBeVisible();
    for (const [turn, size] of [DESK, SMALLEST_PHONE].entries()) {
      const scheme = (index + turn) % 2 === 0 ? 'light' : 'dark';
      await page.setViewportSize(size);
      await switchScheme(page, scheme);
      await expectAccessible(page, `${address}, ${scheme} at ${size.width} px`);
    }
    await expectNoEnglish(page, address);
  }
}

async function checkDialog(page: Page) {
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  const name = (await dialog.innerText()).slice(0, 40);
  for (const scheme of ['dark', 'light'] as const) {
    await switchScheme(page, scheme);
    await expectAccessible(page, `${name}, ${scheme}`);
  }
  await expectNoEnglish(page, name);
}

/** Each opener is a button's name, a locator, or the subject and item of a row's menu. */
async function sweepDialogs(page: Page, address: string, openers: Array<string | Locator | [string, string]>) {
  await page.goto(address);
  for (const opener of openers) {
    if (Array.isArray(opener)) await rowAction(page, ...opener);
    else await (typeof opener === 'string' ? button(page, opener) : opener).click();
    await checkDialog(page);
    await page.keyboard.press('Escape');
    await expect(page.locator('[role=dialog]')).toHaveCount(0);
  }
}

test('every screen of the app', async ({ page, server, admin }) => {
  await sweepScreens(page, everyScreen(await plantFullGarden(server.url, admin), admin));
});

test('the records and their dialogs', async ({ page, gardener }) => {
  const make = async (call: string): Promise<string> =>
    (await gardener.graphql(`mutation { made: ${call} { id } }`)).made.id;
  const plant = await make(`createPlant(input: { displayName: "${'Fig'.repeat(40)}" })`);
  const problem = await make(`openProblem(input: { plantIds: ["${plant}"], kind: PEST, name: "Mites" })`);
  await make(`treatProblem(id: "${problem}", input: { treatment: "Soap", times: 2, everyDays: 7 })`);
  const cross = await make(`createCross(input: { seedParentId: "${plant}", pollenParentName: "Rubra" })`);
  await make(`logCare(input: { plantIds: ["${plant}"], kind: BLOOM })`);
  await make('createWish(input: { name: "Quince" })');
  const screens = ['blooms', 'wishlist', `crosses/${cross}`, `health/${problem}`];
  await sweepScreens(
    page,
    screens.map((screen) => `/records/${screen}`),
  );
  await sweepDialogs(page, `/records/health/${problem}`, ['Treat']);
  await sweepDialogs(page, `/records/crosses/${cross}`, ['Edit']);
});

test('every page for visitors and newcomers', async ({ page, server, account }) => {
  const { plantUrl, sourceUrl, gardenUrl, giftUrl, joinUrl } = await plantFullGarden(server.url, account);
  await sweepScreens(page, [plantUrl, sourceUrl, gardenUrl, giftUrl, joinUrl, '/plant/0000000000000000']);
  await sweepScreens(page, ['/login', '/register', '/reset-password#token=abc']);
  await sweepDialogs(page, '/login', ['Forgot password?']);
  await storeToken(page, (await newAccount(server)).token);
  await sweepScreens(page, ['/dashboard', `/gifts/${giftUrl.split('/').at(-1)}`]);
});

test('every dialog about a plant @phone', async ({ page, server, gardener }) => {
  const { plantId } = await plantFullGarden(server.url, gardener);
  const tiles = page.getByRole('list', { name: 'Photo timeline' }).getByRole('button');
  const entry = 'Harvested 2 kg, 1 Jun 2024';
  await sweepDialogs(page, `/plants/${plantId}`, [
    ...['Menu', 'Add', 'Add schedule', 'Add entry', 'Propagate', 'Count', 'Delete', tiles.first()],
    [entry, 'Edit'],
    [entry, 'Delete'],
    ['the gift', 'Show label'],
  ]);
  await button(page, 'Compare two').click();
  for (const tile of await tiles.all()) await tile.click();
  await checkDialog(page);

  await page.goto('/plants/add');
  await pick(page, 'Plant variety', 'tomato', 'Add new variety');
  const similar = page
    .getByRole('dialog')
    .getByRole('button', { name: /Solanum lycopersicum/ })
    .first();
  await expect(similar).toBeVisible();
  await checkDialog(page);
  await similar.click();
  await checkDialog(page);
  await button(page, 'Back').click();
  await button(page, 'Create from scratch').click();
  await checkDialog(page);
});

test('every other dialog', async ({ page, server, admin, account }) => {
  const { joinUrl } = await plantFullGarden(server.url, admin);
  await account.graphql(`mutation { joinCollection(code: "${joinUrl.split('/').at(-1)}") { id } }`);
  const source = page.getByRole('article', { name: 'Hill Farm' });
  await sweepDialogs(
    page,
    '/sources',
    ['Edit', 'QR code', 'Delete'].map((name) => button(source, name)),
  );
  await sweepDialogs(page, '/locations', ['Add a location', ['Porch', 'Delete']]);
  await sweepDialogs(page, '/profile', ['New token', 'Delete my account']);
  await sweepDialogs(page, '/sharing', [[account.username, 'Remove']]);
  await sweepDialogs(page, '/admin/badges', ['New badge']);
  await sweepDialogs(page, '/admin/users?show=invites', ['New invite', 'Default limits']);
  await sweepDialogs(page, `/admin/users?search=${account.username}`, [
    [account.username, 'Disable account'],
    [account.username, 'Create reset link'],
    [account.username, 'Use and limits'],
  ]);
  await sweepDialogs(page, '/admin/taxonomy?show=genus&search=Ficus', [
    ['Ficus', 'Rename'],
    ['Ficus', 'Merge'],
  ]);

  await page.goto('/plants');
  await field(page, 'Select Fig').check();
  await button(page, 'Change').click();
  await page.getByRole('menuitem', { name: 'Tag' }).click();
  await checkDialog(page);
});

test('by keyboard alone: sign in, add a plant, water it and print its label', async ({ page, account }) => {
  const { keyboard } = page;
  const activate = async (target: Locator) => {
    await expect(target).toBeEnabled();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, 'Presses of Tab').toBeLessThan(60);
      await keyboard.press('Tab');
    }
    await expect(target).toHaveCSS('outline-style', 'solid');
    await keyboard.press('Enter');
  };

  await page.goto('/login');
  await expect(field(page, 'Email')).toBeFocused();
  await keyboard.insertText(account.email);
  await keyboard.press('Tab');
  await keyboard.insertText(account.password);
  await keyboard.press('Enter');

  await activate(button(page, 'Add Plant'));
  const name = page.getByLabel('Display name');
  await expect(async () => {
    await keyboard.press('Tab');
    await expect(name).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await keyboard.insertText('Thyme');
  await keyboard.press('Enter');
  await expect(heading(page, 'Thyme')).toBeVisible();

  await activate(button(page, 'Water'));
  await expect(page.getByRole('region', { name: 'Journal' })).toContainText('Watered');

  await activate(page.getByRole('link', { name: 'Print label' }));
  const [download] = await Promise.all([page.waitForEvent('download'), activate(button(page, 'Download PDF'))]);
  expect(download.suggestedFilename()).toMatch(/\.pdf$/);
});
