import { expectAccessible } from './support/axe';
import { heading } from './support/screens';
import { expect, test } from './support/test';

test('a spreadsheet is previewed, imported and undone', async ({ page, gardener }) => {
  const total = async () => (await gardener.graphql('{ plants { total } }')).plants.total;
  const buffer = Buffer.from('Name;Botanical name;Soil\nSpike;Sansevieria trifasciata;grit\nFig;Ficus carica;loam\n');
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'plants.csv', mimeType: 'text/csv', buffer });
  await expect(heading(page, 'The first rows')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Dracaena trifasciata' })).toBeVisible();
  await expectAccessible(page);
  expect(await total()).toBe(0);

  await page.getByRole('button', { name: /^Import/ }).click();
  await expect.poll(total).toBe(2);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(total).toBe(0);
});
