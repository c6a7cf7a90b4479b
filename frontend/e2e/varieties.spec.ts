import { unique } from './support/accounts.mjs';
import { breakOperation, choose, pick } from './support/garden';
import { expect, test } from './support/test';

test('a variety is made from scratch in three steps, then edited @phone', async ({ page, gardener }) => {
  const genus = unique('Z');
  await page.goto('/plants/add');
  await page.getByRole('combobox', { name: 'Plant variety' }).fill(genus);
  await expect(page.getByText(`No varieties found for "${genus}"`)).toBeVisible();
  await page.getByRole('option', { name: 'Add new variety' }).click();

  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('No similar plants found. You can create from scratch below.')).toBeVisible();
  await dialog.getByRole('button', { name: 'Create from scratch' }).click();
  const species = dialog.getByRole('combobox', { name: 'Species' });
  await expect(species).toBeDisabled();
  await pick(page, 'Genus', 'Solanum', /^Solanum/);
  await pick(page, 'Species', 'tuber', 'Solanum tuberosum');
  await pick(page, 'Genus', genus, 'Create genus');
  await expect(species).toHaveValue('');
  await expect(dialog.getByRole('button', { name: 'Continue' })).toBeDisabled();
  await pick(page, 'Species', 'nova', 'Create species');
  await expect(species).toHaveValue('nova');
  await pick(page, 'Species', 'zz', 'sp. (unknown or hybrid)');
  await dialog.getByRole('button', { name: 'Continue' }).click();

  await dialog.getByLabel('Cultivar name').fill('Dawn');
  await choose(dialog, 'Plant type', 'Shrub');
  await dialog.getByRole('button', { name: 'Create Variety' }).click();
  const chosen = page.getByRole('status').filter({ hasText: `${genus} 'Dawn'` });
  await expect(chosen).toContainText('Type: shrub');

  await page.getByRole('button', { name: 'Edit variety' }).click();
  await expect(dialog.getByText('Genus cannot be changed when editing')).toBeVisible();
  await expect(dialog.getByRole('textbox', { name: 'Species', exact: true })).not.toBeEditable();
  await dialog.getByLabel('Category').fill('pollinator');
  await dialog.getByRole('button', { name: 'Save Variety' }).click();
  await expect(chosen).toContainText('Category: pollinator');
  expect(await gardener.graphql(`{ varieties(search: "${genus}") { items { category } } }`)).toEqual({
    varieties: { items: [{ category: 'pollinator' }] },
  });
});

test('a similar plant fills in genus, species and type', async ({ page, gardener }) => {
  const cultivarName = unique('Sun');
  await page.goto('/plants/add');
  await pick(page, 'Plant variety', 'tomato', 'Add new variety');
  const dialog = page.getByRole('dialog');
  await dialog
    .getByRole('button', { name: /Solanum lycopersicum/ })
    .first()
    .click();
  await expect(dialog.getByLabel('Genus')).toHaveValue('Solanum');
  await expect(dialog.getByRole('textbox', { name: 'Species', exact: true })).toHaveValue('lycopersicum');
  await expect(dialog.getByRole('combobox', { name: 'Plant type' })).toHaveText('Vegetable');
  await dialog.getByLabel('Common name').fill('');
  await dialog.getByRole('button', { name: 'Create Variety' }).click();
  await expect(dialog.getByText('Common name is required')).toBeVisible();
  await dialog.getByRole('button', { name: 'Back' }).click();
  await expect(dialog.getByLabel('Search for a similar plant')).toHaveValue('tomato');

  await dialog
    .getByRole('button', { name: /Solanum lycopersicum/ })
    .first()
    .click();
  await dialog.getByLabel('Common name').fill(cultivarName);
  await dialog.getByLabel('Cultivar name').fill(cultivarName);
  await dialog.getByRole('button', { name: 'Create Variety' }).click();
  await expect(page.getByLabel('Display name')).toHaveValue(cultivarName);
  expect(await gardener.graphql(`{ varieties(search: "${cultivarName}") { items { botanicalName } } }`)).toEqual({
    varieties: { items: [{ botanicalName: `Solanum lycopersicum '${cultivarName}'` }] },
  });
});

test('filters narrow the search, and a failed search says so quietly', async ({ page, gardener }) => {
  const word = unique('Rose');
  const input = { genusName: 'Rosa', speciesName: 'sp.', cultivarName: word, primaryCommonName: word };
  await gardener.graphql('mutation ($input: CreateVarietyInput!) { createVariety(input: $input) { id } }', {
    input: { ...input, growthPattern: 'perennial', tags: ['rare', 'heirloom', 'historic'] },
  });
  await page.goto('/plants/add');
  const picker = page.getByRole('combobox', { name: 'Plant variety' });
  const found = page.getByRole('option', { name: `Rosa '${word}'` });

  await page.getByRole('button', { name: 'Show Filters' }).click();
  await page.getByRole('button', { name: 'rare' }).click();
  await choose(page, 'Growth pattern', 'Annual');
  await picker.fill(word);
  await expect(page.getByText(`No varieties found for "${word}"`)).toBeVisible();
  await picker.press('Escape');
  await page.getByRole('button', { name: 'Clear Filters' }).click();
  await picker.click();
  await expect(found).toContainText('+1 more');

  await breakOperation(page, 'VarietySearch');
  await picker.fill('basil');
  await expect(page.getByText('Failed to search varieties')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
