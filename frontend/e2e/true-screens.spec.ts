import type { Route } from '@playwright/test';
import { addPlant, unique } from './support/accounts.mjs';
import { breakOperation, pick } from './support/garden';
import { addPhoto } from './support/photos';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

test('a slow search and a failed Create genus say so', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Mint' });
  await page.goto('/plants');
  await expect(page.getByRole('link', { name: 'Mint' })).toBeVisible();
  const held: Route[] = [];
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('"search":"sage"') ? void held.push(route) : route.fallback(),
  );
  await page.getByLabel('Search plants').fill('sage');
  await expect(page.getByRole('progressbar', { name: 'Loading results' })).toBeVisible();
  await held[0]?.fallback();
  await expect(heading(page, 'No plants match')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await breakOperation(page, 'CreateGenus');
  const genus = unique('Z');
  await button(page, 'Add Plant').click();
  await pick(page, 'Plant variety', genus, 'Add new variety');
  await button(page, 'Create from scratch').click();
  await pick(page, 'Genus', genus, 'Create genus');
  await expect(page.getByText('Failed to create genus')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Genus' })).toHaveValue(genus);
});

test('a section that failed to load is not shown as empty', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Mint' });
  const cure = await breakOperation(page, 'PlantGifts');
  await page.goto(`/plants/${id}`);
  await expect(page.getByRole('alert')).toContainText('Failed to load the gifts');
  cure();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('My Plants keeps its search, page and scroll position @phone', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Leek' });
  await gardener.graphql(`mutation { propagatePlant(id: "${id}", input: { method: SOW, count: 80 }) { id } }`);
  const list = '/plants?q=leek&sort=name&page=2';
  await page.goto(list);
  const card = page.getByRole('link', { name: 'Leek 76' });
  await card.scrollIntoViewIfNeeded();
  await card.click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await field(page, 'Notes').fill('Earthed up');
  await button(page, 'Save Changes').click();
  await page.getByRole('link', { name: 'All plants' }).click();
  await expect(page).toHaveURL(list);
  await expect(card).toBeInViewport();
  await page.reload();
  await expect(card).toBeInViewport();
});

test('Labels keeps its choice through a reload, and names a plant deleted since', async ({ page, gardener }) => {
  const fern = await addPlant(gardener, { displayName: 'Fern' });
  await addPlant(gardener, { displayName: 'Sage' });
  await page.goto('/labels');
  await button(page, 'Choose all 2').click();
  await field(page, 'Copies of each').fill('2');
  await expect(page.getByText('4 labels on 1 page')).toBeVisible();
  await gardener.graphql(`mutation { deletePlant(id: "${fern.id}") }`);
  await page.reload();
  await expect(page.getByText('No longer in this collection: Fern.')).toBeVisible();
  await button(page, 'Leave out what is gone').click();
  await expect(page.getByText('2 labels on 1 page')).toBeVisible();
  await Promise.all([page.waitForEvent('download'), button(page, 'Download PDF').click()]);
});

test('a small harvest is not nothing, and a toast leaves the buttons of a dialog free @phone', async ({
  page,
  gardener,
}) => {
  const { id } = await addPlant(gardener, { displayName: 'Plum' });
  for (const harvest of ['date: "2023-08-01", amount: 40, unit: G', 'date: "2024-08-01", amount: 2, unit: KG'])
    await gardener.graphql(`mutation { logCare(input: { plantIds: ["${id}"], kind: HARVEST, ${harvest} }) { id } }`);
  await page.goto(`/plants/${id}`);
  await expect(page.getByText('40 g in 2023, 2 kg in 2024')).toBeVisible();

  await button(page, 'Water').click();
  const toast = page.locator('[role=status]', { hasText: 'Undo' });
  await toast.hover();
  await button(page, 'Delete').dispatchEvent('click');
  await expect(page.getByRole('dialog')).toBeVisible();
  const [above, below] = [await toast.boundingBox(), await page.getByRole('dialog').boundingBox()];
  expect(above && below && above.y + above.height < below.y).toBe(true);
});

test('the photo viewer steps through every page @phone', async ({ page, gardener, server }) => {
  const { id } = await addPlant(gardener, { displayName: 'Plum' });
  for (let day = 10; day <= 22; day++) await addPhoto(server.url, gardener.token, id, `2024-05-${day}`);
  await page.goto(`/plants/${id}`);
  await page.getByRole('list', { name: 'Photo timeline' }).getByRole('button').nth(11).click();
  await button(page, 'Next photo').click();
  await expect(heading(page, '10 May 2024')).toBeVisible();
  await expect(button(page, 'Next photo')).toBeDisabled();
  await button(page, 'Previous photo').click();
  await expect(heading(page, '11 May 2024')).toBeVisible();
});
