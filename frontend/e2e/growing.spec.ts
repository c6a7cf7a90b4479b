import { addPlant } from './support/accounts.mjs';
import { photoFile } from './support/photos';
import { button, field, heading, rowAction } from './support/screens';
import { expect, test } from './support/test';

test('seed packets become numbered seedlings, with one form a packet @phone', async ({ page, gardener }) => {
  const names = ['Bean', 'Leek', 'Pea'];
  for (const name of names) await addPlant(gardener, { displayName: `${name} packet`, status: 'SEED' });

  await page.goto('/plants?status=SEED');
  for (const name of names) {
    await page.getByRole('link', { name: `${name} packet` }).click();
    await button(page, 'Sow').click();
    await field(page, 'New plants').fill('5');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('link', { name: `${name} 5` })).toBeVisible();
    if (name !== names.at(-1)) await page.goBack();
  }

  await button(page, 'Count').click();
  await field(page, 'Came up').fill('4');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Germination' })).toContainText('80%');
  await button(page, 'Recount').click();
  await button(page, 'Delete this sowing, keeping its plants').click();
  await expect(page.getByText('80%')).toHaveCount(0);
  await button(page.getByRole('status').filter({ hasText: 'Sowing deleted' }), 'Undo').click();
  await expect(page.getByRole('region', { name: 'Germination' })).toContainText('80%');

  const { plants } = await gardener.graphql(
    '{ plants(filter: { statuses: [GROWING] }, sort: { by: NUMBER }, limit: 100) { items { number displayName } } }',
  );
  const seedlings = names.flatMap((name) => [1, 2, 3, 4, 5].map((position) => `${name} ${position}`));
  expect(plants.items).toEqual(seedlings.map((displayName, index) => ({ displayName, number: String(4 + index) })));
});

test('photos are added, dropped, compared, made the cover and deleted @phone', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Fig' });
  await page.goto('/plants');
  await page.getByRole('link', { name: 'Fig' }).click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add photos').click();
  const broken = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Not a photo') };
  await (await chooser).setFiles([broken, await photoFile('2024:05:01')]);
  await expect(page.getByText('This file is not a JPEG, PNG, WebP, AVIF or HEIC photo')).toBeVisible();
  const tiles = page.getByRole('list', { name: 'Photo timeline' }).getByRole('listitem');
  await expect(tiles.locator('img')).toHaveJSProperty('naturalWidth', 300);

  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped.jpg'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...(await photoFile('2024:05:31')).buffer],
  );
  await expect(tiles).toHaveCount(2);

  await button(page, 'Compare two').click();
  for (const tile of await tiles.all()) await tile.getByRole('button').click();
  await expect(page.getByRole('dialog', { name: '30 days apart' }).getByRole('img')).toHaveCount(2);
  await button(page, 'Close').click();

  await tiles.first().getByRole('button').click();
  await button(page, 'Make cover').click();
  await expect(button(page, 'Cover photo')).toBeDisabled();
  await button(page.getByRole('dialog'), 'Delete').click();
  await button(page, 'Delete photo').click();
  await expect(tiles).toHaveCount(1);
  await expect(tiles).toContainText('Cover');
  await button(page, 'Undo').click();
  await expect(tiles).toHaveCount(2);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 300);
});

test('a location is made in the plant form, kept for the next plant, renamed and deleted', async ({
  page,
  gardener,
}) => {
  await gardener.graphql('mutation { createLocation(input: { name: "Greenhouse" }) { id } }');
  await page.goto('/plants/add');
  await page.getByRole('textbox', { name: 'Display name' }).fill('Chilli');
  const location = page.getByRole('combobox', { name: 'Location' });
  await location.fill('Bench 2');
  await page.getByRole('option', { name: 'Add a location' }).click();
  await page.getByRole('combobox', { name: 'Inside' }).click();
  await page.getByRole('option', { name: 'Greenhouse' }).click();
  await button(page, 'Add location').click();
  await button(page, 'Save and add another').click();
  await expect(page.getByText('Added Chilli')).toBeVisible();
  await expect(location).toHaveValue('Greenhouse › Bench 2');

  await page.goto('/locations');
  await rowAction(page, 'Greenhouse', 'Edit or move');
  await page.getByRole('textbox', { name: 'Name' }).fill('Glasshouse');
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Bench 2' }).click();
  await expect(page.getByRole('article')).toContainText('Chilli');
  await rowAction(page, 'Glasshouse › Bench 2', 'Delete');
  await button(page, 'Delete').click();
  await expect(heading(page, 'Locations')).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(['Glasshouse0 plants']);
  expect((await gardener.graphql('{ plants { total } }')).plants.total).toBe(1);
});
