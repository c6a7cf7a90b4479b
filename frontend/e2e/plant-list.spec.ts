import type { Page } from '@playwright/test';
import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { addSource, breakOperation, storedPlant } from './support/garden';
import { expect, test } from './support/test';

const cardNames = (page: Page) => page.getByRole('article').getByRole('link');

test('search, filters, sort, view and page live in the address @phone', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Épinard', status: 'SEED' });
  await Promise.all(Array.from({ length: 60 }, (_, index) => addPlant(gardener, { displayName: `Tray ${index + 1}` })));

  await page.goto('/plants');
  await page.getByRole('button', { name: /^Sort/ }).click();
  await page.getByRole('menuitem', { name: 'Name' }).click();
  await expect(cardNames(page).nth(2)).toHaveText('Tray 2');
  await expect(page.getByRole('button', { name: 'Go to previous page' })).toBeDisabled();
  await page.getByRole('button', { name: 'Go to next page' }).click();
  await expect(page.getByText('Showing 61 to 61 of 61 results')).toBeVisible();
  await page.reload();
  await expect(cardNames(page)).toHaveText(['Tray 60']);

  await page.getByLabel('Search plants').fill('epinard');
  await expect(cardNames(page)).toHaveText(['Épinard']);
  await expect(page).toHaveURL(/\/plants\?sort=name&q=epinard$/);
  await page.goBack();
  await expect(page.getByLabel('Search plants')).toHaveValue('');

  await page.getByRole('button', { name: 'Table view' }).click();
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByRole('combobox', { name: 'Status' }).click();
  await page.getByRole('option', { name: 'Seed' }).click();
  await page.reload();
  await expect(page.getByRole('grid').getByRole('link')).toHaveText(['Épinard']);

  await page.goto('/plants?sort=name&page=99&status=nonsense');
  await expect(cardNames(page)).toHaveText(['Tray 60']);
});

test('selected plants are deleted together @phone', async ({ page, gardener }) => {
  for (const displayName of ['Ash', 'Beech', 'Cedar']) await addPlant(gardener, { displayName });
  await page.goto('/plants');
  await page.getByLabel('Select Ash').check();
  await page.getByLabel('Select Beech').check();
  const bar = page.getByRole('region', { name: 'Selected plants' });
  await expect(bar).toContainText('2 selected');
  await expectAccessible(page);

  await bar.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(cardNames(page)).toHaveText(['Cedar']);
  await expect(bar).toBeHidden();
});

test('hundreds of plants page on one line, and reach the labels screen through a reload @phone', async ({
  page,
  gardener,
}) => {
  const { id } = await addPlant(gardener, { displayName: 'Leek' });
  for (let tray = 0; tray < 5; tray++)
    await gardener.graphql(`mutation { propagatePlant(id: "${id}", input: { method: SOW, count: 100 }) { id } }`);
  await page.goto('/plants?page=5');
  const top = (name: string) => page.getByRole('button', { name }).evaluate((arrow: HTMLElement) => arrow.offsetTop);
  expect(await top('Go to next page')).toBe(await top('Go to previous page'));

  await page.getByRole('button', { name: 'Select all 501' }).click();
  await page.getByRole('button', { name: 'Print labels' }).click();
  await expect(page).toHaveURL('/labels');
  await page.reload();
  await expect(page.getByText(/^501 labels on/)).toBeVisible();
});

test('deleting a plant asks first and offers to mark it as dead', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Calathea' });
  await page.goto('/plants');
  await page.getByRole('link', { name: 'Calathea' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Mark as dead' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await storedPlant(gardener, id, 'status')).toEqual({ status: 'DEAD' });

  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('link', { name: 'Add your first plant' })).toBeVisible();
  await page.goto(`/plants/${id}`);
  await expect(page.getByRole('heading', { name: 'Plant not found' })).toBeVisible();
});

test('a list that fails to load says so and can be tried again', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Mint' });
  const cure = await breakOperation(page, 'PlantList');
  await page.goto('/plants');
  await expect(page.getByRole('alert')).toContainText('Something went wrongFailed to fetch plants');
  cure();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(cardNames(page)).toHaveText(['Mint']);
});

test('the dashboard guides to a first plant, then counts it', async ({ page, gardener }) => {
  await addSource(gardener, { name: 'Market stall' });
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Add your first plant' }).click();
  await page.getByLabel('Display name').fill('Chives');
  await page.getByRole('button', { name: 'Create Plant' }).click();
  await expect(page.getByRole('heading', { name: 'Chives' })).toBeVisible();

  await page.getByRole('link', { name: /^(Dashboard|Home)$/ }).click();
  await expect(cardNames(page)).toHaveText(['Chives']);
  const figures = page.getByRole('list', { name: 'The collection in figures' }).getByRole('listitem');
  await expect(figures).toHaveText(['1 Plant', '0 Varieties', '0 Species', '0 Genera', '1 Source']);
  await expect(page.getByText('1 plant added in the last twelve months')).toBeVisible();
});

test('nothing scrolls sideways at 320 px with the longest names', async ({ page, gardener }) => {
  const long = 'W'.repeat(255);
  const sourceId = await addSource(gardener, { name: long, website: `https://example.org/${long}` });
  const { id } = await addPlant(gardener, {
    displayName: long,
    sourceId,
    notes: long,
    tags: [long.slice(0, 50)],
    number: long.slice(0, 50),
  });
  await page.setViewportSize({ width: 320, height: 640 });

  const screens = [
    '/dashboard',
    '/plants',
    '/plants?view=table',
    `/plants/${id}`,
    `/plants/${id}/edit`,
    `/plants/add?sourceId=${sourceId}`,
    '/sources',
  ];
  for (const path of screens) {
    await page.goto(path);
    await expect(page.getByText(long).first()).toBeVisible();
    const widths = await page.locator('html, table').evaluateAll((all) => all.map((each) => each.scrollWidth));
    expect(Math.max(...widths), path).toBeLessThanOrEqual(320);
  }
});
