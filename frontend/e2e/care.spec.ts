import { PNG } from 'pngjs';
import { type Account, addPlant } from './support/accounts.mjs';
import { choose, pick, storedPlant } from './support/garden';
import { expect, test } from './support/test';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const schedule = (account: Account, input: object) =>
  account.graphql('mutation ($input: ScheduleCareInput!) { scheduleCare(input: $input) { id } }', { input });

const log = (account: Account, input: object) =>
  account.graphql('mutation ($input: LogCareInput!) { logCare(input: $input) { id } }', { input });

const entryCount = async (account: Account) =>
  (await account.graphql<{ journal: { total: number } }>('{ journal(kinds: [WATER]) { total } }')).journal.total;

async function addPlantsIn(account: Account, name: string, count: number): Promise<string[]> {
  const { createLocation } = await account.graphql<{ createLocation: { id: string } }>(
    'mutation ($name: String!) { createLocation(input: { name: $name }) { id } }',
    { name },
  );
  const plants = Array.from({ length: count }, (_, index) =>
    addPlant(account, { displayName: `${name} plant ${index + 1}`, locationId: createLocation.id }),
  );
  return (await Promise.all(plants)).map(({ id }) => id);
}

test('of forty plants due in three locations, one location is watered in two taps @phone', async ({
  page,
  gardener,
}) => {
  for (const [name, count, late] of [
    ['Greenhouse', 14, 2],
    ['House', 13, 5],
    ['Patio', 13, 21],
  ] as const) {
    const plantIds = await addPlantsIn(gardener, name, count);
    await schedule(gardener, { plantIds, kind: 'WATER', everyDays: 7, firstDueOn: daysAgo(late) });
  }
  await page.goto('/dashboard');
  const today = page.getByRole('region', { name: 'Today' });
  const places = today.getByRole('heading', { level: 3 });
  await expect(places).toHaveText(['Patio', 'House', 'Greenhouse']);

  // Opening the dashboard was the first tap.
  await today.getByRole('group', { name: 'Greenhouse' }).getByRole('button', { name: 'Water all 14' }).click();
  await expect(places).toHaveText(['Patio', 'House']);
  await expect(page.getByText('Watered 14 plants')).toBeVisible();
  expect(await entryCount(gardener)).toBe(14);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(today).toContainText('40 tasks');
  expect(await entryCount(gardener)).toBe(0);

  await today.getByRole('button', { name: 'Actions for all in House' }).click();
  await page.getByRole('menuitem', { name: 'Snooze 3 days' }).click();
  await expect(page.getByText('Snoozed 13 plants')).toBeVisible();
  await today.getByRole('button', { name: 'Actions for all in Greenhouse' }).click();
  await page.getByRole('menuitem', { name: 'Skip this time' }).click();
  await expect(page.getByText('Skipped 14 plants')).toBeVisible();
  await page.reload();
  await expect(places).toHaveText(['Patio']);
});

// The charts follow the journal's centimetres even where the browser's locale uses inches.
test.use({ locale: 'en-US' });

test('a year of photos, measurements and harvests reads as the story of a plant @phone', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Fig' });
  const plantIds = [id];
  await log(gardener, { plantIds, kind: 'SOW', date: daysAgo(360), note: 'A cutting from next door' });
  for (const ago of [300, 200, 100]) {
    await log(gardener, { plantIds, kind: 'MEASURE', date: daysAgo(ago), amount: 40 - ago / 10, unit: 'CM' });
    await log(gardener, { plantIds, kind: 'HARVEST', date: daysAgo(ago - 40), amount: 500, unit: 'G' });
  }
  await page.goto(`/plants/${id}`);
  const growth = page.getByRole('region', { name: 'Growth' });
  await expect(growth).toContainText('30 cm, from 10 cm');

  const journal = page.getByRole('region', { name: 'Journal' });
  const dialog = page.getByRole('dialog');
  await journal.getByRole('button', { name: 'Add entry' }).click();
  await dialog.getByRole('button', { name: 'Measured' }).click();
  const buffer = PNG.sync.write(new PNG({ width: 40, height: 40 }));
  await dialog
    .locator('input[accept^=image][multiple]')
    .setInputFiles({ name: 'fig.png', mimeType: 'image/png', buffer });
  await dialog.getByLabel('Amount').fill('45');
  await expect(dialog.getByRole('button', { name: /^Photo of/, pressed: true })).toBeVisible();
  await dialog.getByRole('button', { name: 'Save' }).click();
  const newest = journal.getByRole('listitem').first();
  await expect(newest).toContainText('Height 45 cm');
  await expect(newest.getByRole('img', { name: /^Photo of/ })).toBeVisible();

  await newest.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await dialog.getByLabel('Amount').fill('54');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(growth).toContainText('54 cm, from 10 cm');
  await journal.getByRole('button', { name: 'Show earlier' }).click();
  await expect(journal.getByRole('listitem').last()).toContainText('A cutting from next door');
});

test('a schedule follows the Water button, and can be paused for a season', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Fern' });
  await page.goto(`/plants/${id}`);
  const care = page.getByRole('region', { name: 'Care' });
  const dialog = page.getByRole('dialog');
  await care.getByRole('button', { name: 'Add schedule' }).click();
  await dialog.getByLabel('Days between').fill('4');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(care).toContainText('Every 4 days · due today');
  await page.getByRole('button', { name: 'Water', exact: true }).click();
  await expect(care).toContainText('due in 4 days · last done today');

  await care.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await pick(page, 'Except in these months', 'Jan', 'Jan');
  await page.keyboard.press('Tab');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(care).toContainText('paused in Jan');
});

test('everything that matches a search is changed at once, across pages', async ({ page, gardener }) => {
  const plantIds = await addPlantsIn(gardener, 'Bench', 61);
  const other = await addPlant(gardener, { displayName: 'Fig' });
  await page.goto('/plants?q=Bench');
  await page.getByRole('button', { name: 'Select all 61' }).click();
  await page.getByRole('region', { name: 'Selected plants' }).getByRole('button', { name: 'Change' }).click();
  await page.getByRole('menuitem', { name: 'Set status' }).click();
  await choose(page.getByRole('dialog'), 'Status', 'Dormant');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Changed the status of 61 plants')).toBeVisible();
  expect(await gardener.graphql('{ plants(filter: { statuses: [DORMANT] }) { total } }')).toEqual({
    plants: { total: plantIds.length },
  });
  expect(await storedPlant(gardener, other.id, 'status')).toEqual({ status: 'GROWING' });
});

test('the form says which schedule a new one replaces, and the calendar shows what was done today @phone', async ({
  page,
  gardener,
}) => {
  const { id } = await addPlant(gardener, { displayName: 'Rose' });
  await schedule(gardener, { plantIds: [id], kind: 'WATER', everyDays: 7, note: 'Rain water' });
  await log(gardener, { plantIds: [id], kind: 'FEED' });
  await page.goto(`/plants/${id}`);
  await page.getByRole('button', { name: 'Add schedule' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('This replaces “Water: Rain water”')).toBeInViewport({ ratio: 1 });
  await dialog.getByLabel('Note').fill('Mist the leaves');
  await expect(dialog).not.toContainText('This replaces');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await page.goto('/calendar');
  await expect(page.locator('[aria-current=date]').getByText(/^\d+$/)).toHaveText([/\d/, '2', '1']);
});
