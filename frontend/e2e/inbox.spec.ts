import type { Locator } from '@playwright/test';
import { addPlant } from './support/accounts.mjs';
import { pick, storedPlant } from './support/garden';
import { storedUnsent } from './support/offline';
import { photoFile, shotFile } from './support/photos';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

async function choose(control: Locator, files: Array<Awaited<ReturnType<typeof shotFile>>>): Promise<void> {
  const chooser = control.page().waitForEvent('filechooser');
  await control.click();
  await (await chooser).setFiles(files);
}

test('an upload outlasts a reload, and its photos are sorted by label and by keyboard', async ({ page, gardener }) => {
  const { id: fig } = await addPlant(gardener, { displayName: 'Fig' });
  const { id: fern } = await addPlant(gardener, { displayName: 'Fern' });
  const { publicUrl } = (await storedPlant(gardener, fig, 'publicUrl')) as { publicUrl: string };
  const shots = await Promise.all([shotFile(0), shotFile(1), shotFile(2), shotFile(3, publicUrl), shotFile(4)]);
  await page.goto('/photo-inbox');
  await page.route('**/api/photo-inbox*', (route) => route.abort());
  await choose(button(page, 'Add photos'), [...shots, { ...shots[0], name: 'copy.jpg' }]);
  await expect(page.getByText('6 photos still to send')).toBeVisible();
  await expect.poll(() => storedUnsent(page)).toBe(6);
  // Outside the app, which would start sending as soon as it could.
  await page.goto('/favicon.svg');
  await page.unrouteAll();
  await page.goto('/photo-inbox');
  await expect(page.getByText('Skipped 1 photo that was already here')).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText('5 photos have no plant yet')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Plant in this photo' })).toBeFocused();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.type('2');
  await expect(page.getByRole('option', { name: 'Fern' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 photos went to Fern')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 photo went to Fern')).toBeVisible();
  await button(page, 'Give 2 to Fig').click();
  await button(page, 'Undo').click();
  await button(page, 'Give 2 to Fig').click();
  await expect(page.getByText('2 photos went to Fig')).toBeVisible();

  const album = 'photos { items { width } }';
  const widths = (...all: number[]) => ({ photos: { items: all.map((width) => ({ width })) } });
  expect(await storedPlant(gardener, fern, album)).toMatchObject(widths(1602, 1601, 1600));
  expect(await storedPlant(gardener, fig, album)).toMatchObject(widths(1604, 1603));
});

test('a photo gets a caption and another plant, and a receipt is attached and downloaded @phone', async ({
  page,
  gardener,
}) => {
  const { id: fig } = await addPlant(gardener, { displayName: 'Fig' });
  const { id: fern } = await addPlant(gardener, { displayName: 'Fern' });
  await page.goto(`/plants/${fig}`);
  await choose(button(page, 'Add photos'), [await photoFile('2024:05:01')]);
  await page.getByRole('list', { name: 'Photo timeline' }).getByRole('button').click();
  await button(page, 'Edit or move').click();
  await field(page, 'Caption').fill('New frond');
  await pick(page, 'Move to another plant', 'Fer', 'Fern');
  await button(page, 'Save').click();
  await expect(page.getByText('Photo moved to Fern')).toBeVisible();

  await page.goto(`/plants/${fern}`);
  await expect(page.getByRole('list', { name: 'Photo timeline' })).toContainText('New frond');
  await button(page, 'Record more').click();
  await choose(page.getByRole('menuitem', { name: 'Attach a PDF' }), [
    { name: 'Receipt.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') },
  ]);
  const download = page.waitForEvent('download');
  await button(page, 'Download Receipt').click();
  expect((await download).suggestedFilename()).toBe('Receipt.pdf');
});
