import { addPlant } from './support/accounts.mjs';
import { addSource, breakOperation, choose, pick, scanQrCode } from './support/garden';
import { expect, test } from './support/test';

test('a source is added, edited and given a QR code @both', async ({ page, gardener }) => {
  await page.goto('/sources/add');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Website').fill('not a site');
  await dialog.getByRole('button', { name: 'Create Source' }).click();
  await expect(dialog.getByText('Name is required')).toBeVisible();
  await expect(dialog.getByText('Invalid URL')).toBeVisible();
  await dialog.getByLabel('Name').fill('Mill Seeds');
  await dialog.getByLabel('Website').fill('');
  await dialog.getByRole('button', { name: 'Create Source' }).click();
  await expect(page).toHaveURL(/\/sources$/);

  const card = page.getByRole('article', { name: 'Mill Seeds' });
  await expect(card).toContainText('Nursery');
  await card.getByRole('button', { name: 'Edit' }).click();
  await choose(dialog, 'Type', 'Seed Company');
  await dialog.getByRole('button', { name: 'Save Source' }).click();
  await expect(card).toContainText('Seed Company');

  await card.getByRole('button', { name: 'QR code' }).click();
  const publicUrl = await scanQrCode(page);
  expect(await gardener.graphql('{ sources { items { website publicUrl } } }')).toEqual({
    sources: { items: [{ website: null, publicUrl }] },
  });

  // Over plain http there is no clipboard API.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }) && null);
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe(publicUrl);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test('deleting a source keeps its plants', async ({ page, gardener }) => {
  const sourceId = await addSource(gardener, { name: 'Closed Nursery' });
  const { id } = await addPlant(gardener, { displayName: 'Quince', sourceId });
  await page.goto(`/plants/${id}`);
  const details = page.getByRole('region', { name: 'Details' });
  await expect(details).toContainText('Closed Nursery');

  await page.getByRole('link', { name: /^(Plant )?Sources$/ }).click();
  await page.getByRole('article').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('Your 1 plant from it will stay');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No sources yet')).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Quince' })).toBeVisible();
  await expect(details).not.toContainText('Closed Nursery');
});

test('a new source that cannot be fetched can still be picked by hand', async ({ page, gardener }) => {
  await breakOperation(page, 'SourceById');
  await page.goto('/plants/add');
  await page.getByLabel('Display name').fill('Not saved yet');
  const picker = page.getByRole('combobox', { name: 'Plant source' });
  await picker.fill('V');
  await expect(page.getByText('Type at least 2 characters to search')).toBeVisible();
  await picker.fill('Vale');
  await expect(page.getByText('No sources found for "Vale"')).toBeVisible();
  await page.getByRole('option', { name: 'Add new source' }).click();
  await page.getByRole('button', { name: 'Create Source' }).click();
  await expect(page.getByRole('alert')).toHaveText(
    'Plant source was created but could not be selected. Please select it manually.',
  );

  await pick(page, 'Plant source', 'val', /Vale/);
  await expect(picker).toHaveValue('Vale');
  // The source's form lies inside the plant's, and must not have submitted it.
  expect(await gardener.graphql('{ plants { total } }')).toEqual({ plants: { total: 0 } });
});

test('the bottom sheet rests at half and nine tenths, and moves on a drag of over 100 px', async ({
  page,
  gardener,
}) => {
  await addSource(gardener, { name: 'Behind the sheet' });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/sources/add');
  const sheet = page.getByRole('dialog');
  const drag = async (distance: number) => {
    const handle = sheet.getByRole('button', { name: /sheet$/ });
    await handle.hover();
    const box = await handle.boundingBox();
    await page.mouse.down();
    await page.mouse.move(195, (box?.y ?? 0) + (box?.height ?? 0) / 2 + distance, { steps: 3 });
    await page.mouse.up();
  };

  for (const [distance, height] of [
    [-90, 400],
    [-110, 720],
    [90, 720],
    [110, 400],
  ] as const) {
    await drag(distance);
    await expect.poll(async () => (await sheet.boundingBox())?.height).toBeCloseTo(height, -1);
  }
  await drag(110);
  await expect(sheet).toBeHidden();
});
