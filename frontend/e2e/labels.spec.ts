import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

async function saved(page: Page, trigger: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

test('prints a part-used sheet, and remembers the printer and what is printed', async ({ page, gardener }) => {
  const fern = await addPlant(gardener, { displayName: 'Fern' });
  await addPlant(gardener, { displayName: 'Sage' });
  await page.goto(`/labels?plants=${fern.id}`);
  await expect(page.getByRole('checkbox', { name: 'Fern' })).toBeChecked();
  await expect(page.getByText('A phone cannot open these codes')).toBeVisible();

  await page.getByRole('combobox', { name: 'Label stock' }).click();
  await page.getByRole('option', { name: 'Avery 5167' }).click();
  await expect(page.getByText('may be too small to scan')).toBeVisible();
  await field(page, 'Copies of each').fill('74');
  await field(page, 'Move right').fill('-1.5');
  await page.getByRole('img', { name: 'Page 1 of the labels' }).locator('rect').nth(7).click();
  await expect(field(page, 'Start at label')).toHaveValue('8');
  await expect(page.getByText('74 labels on 2 pages')).toBeVisible();

  await page.getByRole('checkbox', { name: 'Not yet printed' }).click();
  const request = page.waitForRequest('**/api/labels/pdf');
  const pdf = await saved(page, button(page, 'Download PDF'));
  expect((await request).postDataJSON()).toMatchObject({ stock: 'avery-5167', skip: 7, offsetX: -1.5 });
  expect(pdf.text.match(/\/Type \/Page\n/g)).toHaveLength(2);
  await expect(page.getByRole('checkbox', { name: 'Fern' })).toBeHidden();

  await page.reload();
  await expect(field(page, 'Move right')).toHaveValue('-1.5');
  await button(page, 'Clear').click();
  await button(page, 'Choose all 1').click();
  await expect(page.getByRole('checkbox', { name: 'Sage' })).toBeChecked();
  await button(page, 'Download the code of Sage').click();
  const image = await saved(page, page.getByRole('menuitem', { name: 'Download SVG' }));
  expect(image).toEqual({ name: 'Sage.svg', text: expect.stringContaining('<svg') });
});

test('a blank label becomes a new plant, or joins one @phone', async ({ page, gardener }) => {
  const fern = await addPlant(gardener, { displayName: 'Fern' });
  await page.goto('/labels');
  await page.getByRole('tab', { name: 'Blanks' }).click();
  await field(page, 'Blank labels').fill('2');
  const csv = await saved(page, button(page, 'CSV for label software'));
  const [first = '', second = ''] = csv.text.match(/\/plant\/\w{16}/g) ?? [];

  await page.goto(first);
  await expect(heading(page, 'Blank label')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Display name').fill('Mystery seedling');
  await button(page, 'Create Plant').click();
  await expect(heading(page, 'Mystery seedling')).toBeVisible();
  await expect(page.getByRole('link', { name: first })).toBeVisible();

  await page.goto(second);
  await page.getByRole('tab', { name: 'Existing plant' }).click();
  await page.getByRole('combobox', { name: 'Plant' }).fill('fer');
  await page.getByRole('option', { name: 'Fern' }).click();
  await button(page, 'Attach label').click();
  await expect(page).toHaveURL(`/plants/${fern.id}`);
});
