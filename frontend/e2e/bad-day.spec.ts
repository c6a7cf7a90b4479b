// The main journeys behind a proxy that hangs, answers 502 and loses replies, with double taps and a second member.
import type { Locator, Page } from '@playwright/test';
import { type Account, invite, newAccount, PASSWORD, unique } from './support/accounts.mjs';
import { type BadProxy, test } from './support/badProxy';
import { addFakeCamera, holdUp, putDown } from './support/camera';
import { pick } from './support/garden';
import { addPots, bar, entries, isSnapshotKept } from './support/offline';
import { photoFile } from './support/photos';
import { button, field, heading, logOut, storedToken } from './support/screens';
import { BUTTON, FIELD } from './support/selectors';
import { expect, storeToken } from './support/test';

const today = (page: Page) => page.getByRole('region', { name: 'Today' });
const journal = (page: Page) => page.getByRole('region', { name: 'Journal' });
const photoInput = (scope: Page | Locator) => scope.locator('input[accept^=image][multiple]');
const change = async (account: Account, mutation: string) =>
  (await account.graphql(`mutation { result: ${mutation} }`)).result;
const total = async (account: Account, list: string) => (await account.graphql(`{ it: ${list} { total } }`)).it.total;
const comeToFront = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

async function thirstyPots(gardener: Account, names: string[], firstDueOn = '2024-06-01') {
  const pots = await addPots(gardener, names);
  const plantIds = JSON.stringify(pots.map(({ id }: { id: string }) => id));
  await change(
    gardener,
    `scheduleCare(input: { plantIds: ${plantIds}, kind: WATER, everyDays: 7, firstDueOn: "${firstDueOn}" }) { id }`,
  );
  return pots;
}

/** Two taps on one spot, whatever lies there by the second. Both are sent from the page, so a busy machine cannot part them. */
async function doubleTap(target: Locator) {
  await target.click({ trial: true });
  await target.evaluate(async (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true, cancelable: true };
    const tap = () =>
      document.elementFromPoint(spot.clientX, spot.clientY)?.dispatchEvent(new MouseEvent('click', spot));
    tap();
    await new Promise((resolve) => setTimeout(resolve, 180));
    tap();
  });
}

async function typeNumber(page: Page, number: string) {
  await field(page, 'Plant number').fill(number);
  await page.keyboard.press('Enter');
}

async function join(owner: Account, member: Account) {
  const { url } = await change(owner, 'inviteMember(role: EDITOR) { url }');
  return (await change(member, `joinCollection(code: "${url.split('/').at(-1)}") { id }`)).id;
}

/** The first try and the two that the app makes by itself all go unanswered. The gardener then tries again. */
async function submitWithRepliesLost(network: BadProxy, operation: string, submit: Locator) {
  network.losesRepliesTo = `"operationName":"${operation}"`;
  await submit.click();
  await expect(submit.page().getByText('Network Error')).toBeVisible();
  network.losesRepliesTo = undefined;
  await submit.click();
}

test.describe('a write happens once', () => {
  test('signing up and adding a plant, with replies lost', async ({ page, network, server }) => {
    const username = unique('gardener-');
    await page.goto((await invite(server)).replace(server.url, ''));
    await field(page, FIELD.username).fill(username);
    await field(page, FIELD.email).fill(`${username}@example.com`);
    await field(page, FIELD.password).fill(PASSWORD);
    await field(page, FIELD.confirmPassword).fill(PASSWORD);
    await submitWithRepliesLost(network, 'Register', button(page, BUTTON.signUp));

    await button(page, BUTTON.addPlant).click();
    await pick(page, 'Plant variety', 'snake plant', /Dracaena trifasciata/);
    await field(page, FIELD.notes).fill('From the market');
    await submitWithRepliesLost(network, 'CreatePlant', button(page, BUTTON.createPlant));
    await expect(heading(page, 'Snake plant')).toBeVisible();
    await expect(page.getByText('From the market')).toBeVisible();
    await page.goto('/plants');
    await expect(page.getByRole('article')).toHaveCount(1);
    expect(network.repliesLost).toBe(6);
  });

  test('a double tap waters one plant once, and makes one gift and one link @phone', async ({ page, gardener }) => {
    const [fig] = await thirstyPots(gardener, ['Fig', 'Fern', 'Flax']);
    await page.goto('/dashboard');
    await doubleTap(page.getByRole('button', { name: /^Done: / }).first());
    await expect(today(page)).toContainText('2 tasks');
    await page.goto(`/plants/${fig.id}`);
    await doubleTap(button(page, 'Water'));
    await expect(button(page, 'Undo')).toBeVisible();
    await doubleTap(button(page, 'Make a gift label'));
    await expect(page.getByRole('dialog', { name: 'Gift label' })).toBeVisible();
    await page.goto('/sharing');
    await doubleTap(button(page, 'New editor link'));
    await expect(page.getByLabel(/^Editor link/)).toBeVisible();

    const made = await gardener.graphql(`{ plant(id: "${fig.id}") { gifts { id } } memberInvites { id } }`);
    expect([await entries(gardener), made.plant.gifts.length, made.memberInvites.length]).toEqual([2, 1, 1]);
  });

  test('Undo takes back a watering whose reply was lost, even with no signal', async ({ page, network, gardener }) => {
    const [fig] = await addPots(gardener, ['Fig']);
    await page.goto(`/plants/${fig.id}`);
    network.losesRepliesTo = 'SendCare';
    await button(page, 'Water').click();
    await expect(page.getByText('It will be sent when there is a signal')).toBeVisible();
    network.weather = '502';
    await button(page, 'Undo').click();
    expect(await entries(gardener)).toBe(1);
    network.weather = 'fine';
    await expect.poll(() => entries(gardener)).toBe(0);
    await expect(bar(page)).toBeHidden();
  });
});

test.describe('work is kept first', () => {
  test('photos and scans on a hanging connection outlast the page', async ({ page, context, network, gardener }) => {
    const [fig] = await addPots(gardener, ['Fig', 'Fern', 'Flax']);
    const scanner = await context.newPage();
    await scanner.goto('/scan');
    await button(scanner, 'Water each').click();
    await page.goto(`/plants/${fig.id}`);
    await expect(page.getByText('No photos yet.')).toBeVisible();

    network.weather = 'hanging';
    await photoInput(page).setInputFiles(await Promise.all(['2024:05:01', '2024:05:02', '2024:05:03'].map(photoFile)));
    await expect(page.getByRole('progressbar', { name: /^Uploading/ })).toHaveCount(3);
    for (const number of ['1', '2', '3']) await typeNumber(scanner, number);
    await expect(heading(scanner, '3 pots done')).toBeVisible();
    await Promise.all([page.close(), scanner.close()]);

    network.weather = 'fine';
    await (await context.newPage()).goto('/dashboard');
    const photos = async () =>
      (await gardener.graphql(`{ plant(id: "${fig.id}") { photos { total } } }`)).plant.photos.total;
    await expect.poll(async () => [await photos(), await entries(gardener)]).toEqual([3, 3]);
  });

  test('"Water all" reaches the plants that are left, past a request that still hangs', async ({
    page,
    network,
    gardener,
  }) => {
    const [fig] = await thirstyPots(gardener, ['Fig', 'Fern', 'Flax']);
    await page.goto('/dashboard');
    await expect(button(page, 'Water all 3')).toBeVisible();
    network.weather = 'hanging';
    await button(page, 'Water all 3').click();
    await expect(today(page)).toContainText('Nothing is due');
    await expect(bar(page)).toContainText('1 waiting');
    await change(gardener, `deletePlants(ids: ["${fig.id}"])`);
    network.weather = 'fine';
    await expect(page.getByText('1 plant was already done or deleted')).toBeVisible({ timeout: 40_000 });
    expect(await entries(gardener)).toBe(2);
  });

  test('a note and its photo wait on the page, and arrive together @phone', async ({ page, network, gardener }) => {
    const [fig] = await addPots(gardener, ['Fig']);
    await page.goto(`/plants/${fig.id}`);
    await button(page, 'Add entry').click();
    const dialog = page.getByRole('dialog');
    await field(dialog, 'Note').fill('First fruit');
    network.weather = '502';
    await photoInput(dialog).setInputFiles(await photoFile('2024:05:01'));
    await button(dialog, 'Save').click();
    await expect(journal(page)).toContainText('waiting to be sentFirst fruit');

    network.weather = 'fine';
    await expect(journal(page).getByRole('img', { name: /^Photo of/ })).toBeVisible();
    await expect(journal(page).getByText('First fruit')).toHaveCount(1);
  });

  test('refused work stays with its reason, and Discard asks first', async ({ page, network, gardener }) => {
    const [fig] = await addPots(gardener, ['Fig']);
    await page.goto(`/plants/${fig.id}`);
    await expect(journal(page)).toContainText('Nothing yet');
    network.weather = '502';
    await button(page, 'Water').click();
    await expect(bar(page)).toContainText('1 waiting');
    await change(gardener, `deletePlants(ids: ["${fig.id}"])`);
    network.weather = 'fine';
    await button(bar(page), '1 refused').click();
    await expect(page.getByText('Refused: Plant not found')).toBeVisible();
    await button(page, 'Discard').click();
    await button(page.getByRole('dialog', { name: 'Discard this for good?' }), 'Discard').click();
    await expect(page.getByText('Not everything has been sent')).toBeHidden();
  });
});

test.describe('what is kept is shown', () => {
  test.use({ serviceWorkers: 'allow' });

  test('at once on a return to Today or My Plants, until the answer comes @phone', async ({
    page,
    context,
    gardener,
  }) => {
    test.slow();
    const [fig] = await thirstyPots(gardener, ['Fig', 'Fern']);
    await page.goto('/dashboard');
    await expect.poll(() => isSnapshotKept(page), { timeout: 90_000 }).toBe(true);
    await change(gardener, `updatePlant(id: "${fig.id}", input: { displayName: "Brown Turkey" }) { id }`);

    let letThrough = () => {};
    const held = new Promise<void>((resolve) => (letThrough = resolve));
    await context.route(/\/(graphql|api\/)/, (route) => held.then(() => route.fallback()));
    // No long wait ever ends, so nothing is shown for being late.
    await page.addInitScript(() => {
      const after = setTimeout;
      Object.assign(window, { setTimeout: (run: () => void, ms = 0) => (ms < 500 ? after(run, ms) : 0) });
    });
    await page.goto('/dashboard');
    await expect(today(page)).toContainText('Fig');
    await page.goto('/plants');
    await expect(page.getByRole('article')).toHaveText([/Fern/, /Fig/]);

    const card = await page.getByRole('article').last().elementHandle();
    letThrough();
    await expect(page.getByRole('article')).toHaveText([/Fern/, /Brown Turkey/]);
    expect(await card?.evaluate((element) => element.isConnected)).toBe(true);
  });

  test("on a hanging connection and behind a 502, and a proxy's sign-in gets through", async ({
    page,
    network,
    gardener,
  }) => {
    test.slow();
    const [fig] = await thirstyPots(gardener, ['Fig']);
    await page.goto('/dashboard');
    await expect.poll(() => isSnapshotKept(page), { timeout: 90_000 }).toBe(true);

    for (const weather of ['hanging', '502'] as const) {
      network.weather = weather;
      await page.goto('/dashboard');
      await expect(today(page)).toContainText('Fig');
      await page.goto(`/plant/${fig.qrCodeId}`);
      await expect(heading(page, 'Fig')).toBeVisible();
      await expect(bar(page)).toContainText('No signal');
    }

    network.weather = 'sign-in';
    await button(page, 'Water').click();
    await button(bar(page), 'Sign in again').click();
    await expect.poll(() => entries(gardener)).toBe(1);
    await expect(heading(page, 'Fig')).toBeVisible();
  });
});

test('a stored token that no header can carry leads to the sign-in page', async ({ page }) => {
  await storeToken(page, 'ключ');
  await page.goto('/dashboard');
  await expect(heading(page, 'Sign in')).toBeVisible();
  expect(await storedToken(page)).toBeNull();
});

test('Logout with no signal says that the session is still open', async ({ page, network, gardener: _gardener }) => {
  await page.goto('/profile');
  await expect(heading(page, 'Sessions')).toBeVisible();
  network.weather = '502';
  await logOut(page);
  await expect(page.getByText(/the session stays open.*Sessions/)).toBeVisible();
});

test.describe('a screen tells the truth', () => {
  test("of another member's care, and of a role that is changed or ended", async ({ page, server, gardener }) => {
    const owner = await newAccount(server);
    const [fig] = await thirstyPots(owner, ['Fig', 'Fern']);
    await change(owner, `updatePlant(id: "${fig.id}", input: { notes: "The key is under it" }) { id }`);
    await page.goto(`/dashboard?collection=${await join(owner, gardener)}`);
    await expect(today(page)).toContainText('2 tasks');
    await change(owner, `logCare(input: { plantIds: ["${fig.id}"], kind: WATER }) { id }`);
    const whenInFront = (text: string) =>
      expect(async () => {
        await comeToFront(page);
        await expect(page.getByText(text)).toBeVisible({ timeout: 2000 });
      }).toPass({ timeout: 20_000 });
    await whenInFront('1 task');

    await page.goto(`/plants/${fig.id}`);
    await expect(button(page, 'Water')).toBeVisible();
    await change(owner, `setMemberRole(userId: "${gardener.id}", role: VIEWER) { id }`);
    await whenInFront('is now Viewer');
    await expect(button(page, 'Water')).toBeHidden();
    await change(owner, `removeMember(userId: "${gardener.id}") { id }`);
    await whenInFront('You are no longer a member of');
    await expect(page.getByText('The key is under it')).toBeHidden();
  });

  test('Done on a task that another member has just done logs nothing more', async ({ page, gardener }) => {
    const [fig] = await thirstyPots(gardener, ['Fig']);
    await page.goto('/dashboard');
    const done = today(page).getByRole('button', { name: /^Done/ });
    await expect(done).toBeVisible();
    await change(gardener, `logCare(input: { plantIds: ["${fig.id}"], kind: WATER }) { id }`);
    await done.click();
    await expect(page.getByText('1 plant was already done')).toBeVisible();
    expect(await entries(gardener)).toBe(1);
  });

  test('a plant that is deleted meanwhile takes no typed note with it, and stops no bulk action', async ({
    page,
    gardener,
  }) => {
    const [fig, fern] = await addPots(gardener, ['Fig', 'Fern', 'Flax']);
    await page.goto(`/plants/${fig.id}`);
    await button(page, 'Add entry').click();
    await field(page, 'Note').fill('Three buds');
    await change(gardener, `deletePlant(id: "${fig.id}")`);
    const lookedAgain = page.waitForResponse((answer) => answer.request().postData()?.includes('PlantById') ?? false);
    await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
    await lookedAgain;
    await page.waitForTimeout(1000);
    await expect(page.getByRole('dialog')).toContainText('Plant not found');
    await expect(field(page, 'Note')).toHaveValue('Three buds');
    await button(page, 'Cancel').click();

    await page.goto('/plants');
    await button(page, 'Select all').click();
    await expect(page.getByText('2 selected')).toBeVisible();
    await change(gardener, `deletePlant(id: "${fern.id}")`);
    await button(page, 'Delete').click();
    await expect(page.getByText('1 plant was deleted meanwhile')).toHaveCount(1);
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect.poll(() => total(gardener, 'plants')).toBe(0);
  });

  test('overnight, on Today and in the scanner', async ({ page, context, gardener }) => {
    const now = Date.now();
    const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);
    await change(gardener, 'updateProfile(input: { timeZone: "UTC" }) { id }');
    await thirstyPots(gardener, ['Fig'], dayOf(now));
    await context.clock.install({ time: now - 86_400_000 });
    await page.goto('/dashboard');
    await expect(today(page)).toContainText('Nothing is due');
    await addPots(gardener, ['Fern']);
    const scanner = await context.newPage();
    await scanner.goto('/scan');
    await button(scanner, 'Water each').click();
    await typeNumber(scanner, '2');
    await expect(heading(scanner, '1 pot done')).toBeVisible();
    await typeNumber(scanner, '2');
    await expect(scanner.getByText('Fern is already watered.')).toBeVisible();

    await context.clock.fastForward('24:00:00');
    await expect(today(page)).toContainText('Fig');
    await expect(heading(scanner, '1 pot done')).toBeHidden();
    await typeNumber(scanner, '2');
    await expect.poll(() => entries(gardener)).toBe(2);
  });

  test('the scanner moves a pot back, undoes a move, and reads a label again', async ({ page, gardener }) => {
    const [fig] = await addPots(gardener, ['Fig']);
    for (const name of ['Porch', 'Shed']) await change(gardener, `createLocation(input: { name: "${name}" }) { id }`);
    const place = async () =>
      (await gardener.graphql(`{ plant(id: "${fig.id}") { location { name } } }`)).plant.location?.name;
    await addFakeCamera(page);
    await page.goto('/scan');
    await button(page, 'Water each').click();
    await holdUp(page, fig.publicUrl);
    await button(page, 'Undo').click();
    await expect(page.getByText(/^Undone/)).toBeVisible();
    await putDown(page);
    await holdUp(page, fig.publicUrl);
    await expect.poll(() => entries(gardener)).toBe(1);

    await button(page, 'Move each').click();
    for (const name of ['Porch', 'Shed', 'Porch']) {
      await pick(page, 'Move to', name, new RegExp(`^${name}`));
      await expect(page.getByText(`Moved to ${name}`)).toBeVisible();
    }
    await button(page, 'Undo').first().click();
    await expect.poll(place).toBe('Shed');
    expect(await total(gardener, 'journal(kinds: [MOVE])')).toBe(4);
  });

  test("a shared garden's blank, typed into the scanner, offers that garden's plants", async ({
    page,
    server,
    gardener,
  }) => {
    const owner = await newAccount(server);
    await addPots(owner, ['Shared fig']);
    await addPots(gardener, ['Own fern']);
    await join(owner, gardener);
    const headers = { authorization: `Bearer ${owner.token}`, 'content-type': 'application/json' };
    const csv = await fetch(`${server.url}/api/labels/csv`, { method: 'POST', headers, body: '{"blanks": 1}' });
    await page.goto('/scan');
    await typeNumber(page, /\/plant\/\w{10}(\w{6})/.exec(await csv.text())?.[1]?.toLowerCase() ?? '');
    await page.getByRole('tab', { name: 'Existing plant' }).click();
    await page.getByRole('combobox').click();
    await expect(page.getByRole('option')).toHaveText([/Shared fig/]);
  });
});
