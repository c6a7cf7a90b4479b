import type { Page } from '@playwright/test';
import { addPlant, unique } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { choose, pick } from './support/garden';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

async function answer(page: Page, choice: 'Keep editing' | 'Discard'): Promise<void> {
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });
  await button(question, choice).click();
  await expect(question).toBeHidden();
}

test('a dialog asks before it drops what was typed, and only then', async ({ page, gardener: _gardener }) => {
  await page.goto('/plants');
  const dialog = page.getByRole('dialog', { name: 'Add New Plant' });
  await button(page, 'Add Plant').click();
  await expect(dialog).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(dialog).toBeHidden();

  await button(page, 'Add Plant').click();
  await page.getByLabel('Display name').fill('Quince');
  await page.mouse.click(5, 400);
  await expect(heading(page, 'Discard your changes?')).toBeVisible();
  await expectAccessible(page);
  await answer(page, 'Keep editing');

  await pick(page, 'Plant source', 'Stall', 'Add new source');
  await expect(heading(page, 'Add Plant Source')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(heading(page, 'Add Plant Source')).toBeHidden();
  await expect(page.getByLabel('Display name')).toHaveValue('Quince');
  await page.keyboard.press('Escape');
  await answer(page, 'Discard');
  await expect(dialog).toBeHidden();

  await button(page, 'Add Plant').click();
  await page.getByLabel('Display name').fill('Medlar');
  await button(page, 'Create Plant').click();
  await expect(heading(page, 'Medlar')).toBeVisible();

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await field(page, 'Notes').fill('Bletted');
  await page.getByRole('link', { name: 'My Plants' }).click();
  await answer(page, 'Keep editing');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expect(field(page, 'Notes')).toHaveValue('Bletted');
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Medlar')).toBeVisible();
});

test('Back and turning the phone keep an open form @phone', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Fig' });
  await page.goto('/plants');
  await page.getByRole('link', { name: 'Fig' }).click();
  await button(page, 'Add schedule').click();
  await field(page, 'Note').fill('Rainwater');
  await page.setViewportSize({ width: 844, height: 390 });
  await page.evaluate(() => history.back());
  await answer(page, 'Keep editing');
  await expect(field(page, 'Note')).toHaveValue('Rainwater');
  await expect(page).toHaveURL(/\/plants\/./);

  await page.evaluate(() => history.back());
  await answer(page, 'Discard');
  await expect(heading(page, 'My Plants')).toBeVisible();
  await page.goForward();
  await expect(heading(page, 'Fig')).toBeVisible();
});

test('Back asks too when it would only change a filter', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Fig' });
  await gardener.graphql(`mutation { logCare(input: { plantIds: ["${id}"], kind: NOTE, note: "Buds" }) { id } }`);
  await page.goto('/journal?kind=HARVEST');
  await choose(page, 'Kind', 'Everything');
  await page.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await field(page, 'Note').fill('Buds, and a leaf');
  await page.evaluate(() => history.back());
  await answer(page, 'Keep editing');
  await expect(field(page, 'Note')).toHaveValue('Buds, and a leaf');
  await button(page, 'Cancel').click();

  await button(page, 'Add Plant').click();
  await page.getByLabel('Display name').fill('Quince');
  await page.evaluate(() => history.back());
  await answer(page, 'Discard');
  await expect(page).toHaveURL('/journal?kind=HARVEST');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the variety dialog keeps a step that is left, and says when the variety exists', async ({ page, gardener }) => {
  const cultivarName = unique('Moon');
  await gardener.graphql('mutation ($input: CreateVarietyInput!) { createVariety(input: $input) { id } }', {
    input: { genusName: 'Hosta', speciesName: 'sp.', cultivarName, primaryCommonName: 'The first hosta' },
  });
  await page.goto('/plants/add');
  await pick(page, 'Plant variety', 'My hosta', 'Add new variety');
  await button(page, 'Create from scratch').click();
  await pick(page, 'Genus', 'Hosta', /^Hosta/);
  await pick(page, 'Species', 'sp', 'sp. (unknown or hybrid)');
  await button(page, 'Continue').click();
  await page.getByLabel('Cultivar name').fill(cultivarName);
  await button(page, 'Back').click();
  await page.keyboard.press('Escape');
  await answer(page, 'Keep editing');
  await button(page, 'Continue').click();
  await expect(page.getByLabel('Cultivar name')).toHaveValue(cultivarName);

  await button(page, 'Create Variety').click();
  await expect(page.getByRole('alert')).toContainText('is already in the catalogue, as "The first hosta"');
  await button(page, 'Use the existing one').click();
  await expect(page.getByLabel('Display name')).toHaveValue('The first hosta');
});
