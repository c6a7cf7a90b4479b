import { buffer as bytesOf } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { expectAccessible } from './support/axe';
import { choose } from './support/garden';
import { button, heading } from './support/screens';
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
  await button(page, 'Undo the import').click();
  await expect.poll(total).toBe(0);
});

test('a sheet that has grown updates its plants, and each import is reported and undone later @both', async ({
  page,
  gardener,
}) => {
  const send = async (name: string, text: string) => {
    await page.goto('/import');
    await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  };
  const confirm = async () => {
    await button(page, 'Import').click();
    await expect(page.getByRole('link', { name: 'See my plants' })).toBeVisible();
  };
  await send('pots.csv', 'Name,Quantity\nSpike,lots\nBob,some');
  await confirm();
  await send('pots and places.csv', 'Name,Quantity,Location\nSpike,lots,Porch\nBob,some,');
  await expect(page.getByText('Location: (empty) → Porch')).toBeVisible();
  await expect(button(page, 'Import')).toBeDisabled();
  await choose(page, 'Rows that were imported before', 'Update the plants that are here');
  await confirm();

  await page.getByRole('link', { name: 'Past imports' }).click();
  const first = page.getByRole('listitem').filter({ hasText: 'pots.csv' });
  await first.getByRole('button', { name: 'Report' }).click();
  await expect(page.getByRole('cell', { name: '2, 3' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await first.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 of them has been edited since');
  await button(page, 'Undo the import').click();
  await expect(first).toBeHidden();
  expect((await gardener.graphql('{ plants { total } }')).plants.total).toBe(0);
});

test('the guessed encoding and decimal mark are shown and can be changed @both', async ({ page, gardener }) => {
  const buffer = Buffer.from('Name;Quantity\n\xc0\xfeuolas;2.000\n', 'latin1');
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'trees.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('combobox', { name: 'Encoding' }).click();
  await page.getByRole('option', { name: 'Baltic' }).click();
  await expect(page.getByText('Ąžuolas').first()).toBeVisible();
  await page.getByRole('combobox', { name: 'Decimal mark' }).click();
  await page.getByRole('option', { name: /^Point/ }).click();
  await expect(page.getByRole('combobox', { name: 'Decimal mark' })).toContainText('Point');
  await page.getByRole('button', { name: /^Import/ }).click();
  await expect
    .poll(async () => (await gardener.graphql('{ plants { items { displayName quantity } } }')).plants.items)
    .toEqual([{ displayName: 'Ąžuolas', quantity: 2 }]);
});

test('long names to check fit the screen, and a failed import says so after an answer @phone', async ({
  page,
  gardener,
}) => {
  const buffer = Buffer.from("Name\nBean 'The Very Long Podded Wonder of the Western Hills'\n");
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'beans.csv', mimeType: 'text/csv', buffer });
  const choice = page.getByRole('button', { name: /^Phaseolus vulgaris/ });
  await expect(choice).toBeVisible();
  expect(await page.evaluate<number>('document.documentElement.scrollWidth')).toBe(page.viewportSize()?.width);

  await page.route(/dryRun=false/, (route) => route.abort());
  await choice.click();
  await expect(choice).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Import').click();
  const failure = page.getByRole('alert').filter({ hasNotText: 'Preview' });
  await expect(failure).toBeVisible();
  await page.waitForTimeout(2500);
  await expect(failure).toBeVisible({ timeout: 1 });
  expect((await gardener.graphql('{ plants { total } }')).plants.total).toBe(0);
});

test('a HortusFox backup says what comes with its plants, and Undo what goes', async ({ page, gardener }) => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from('[{"id":1,"name":"Bob"}]'), 'plants/data.json');
  zip.addBuffer(Buffer.from('[{"id":1,"title":"Order seeds"}]'), 'tasks/data.json');
  zip.end();
  const buffer = await bytesOf(zip.outputStream);
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'hf_backup.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByText(/^Also from HortusFox: .* 1 task /)).toBeVisible();
  await button(page, 'Import').click();
  await button(page, 'Undo').click();
  await expect(page.getByText('1 other record, such as a task or a note, will go to the bin.')).toBeVisible();
  await button(page, 'Undo the import').click();
  await expect(heading(page, 'Drop your spreadsheet here')).toBeVisible();
  expect(await gardener.graphql('{ chores { total } }')).toEqual({ chores: { total: 0 } });
});
