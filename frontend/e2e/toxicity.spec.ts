import { addPlant, unique } from './support/accounts.mjs';
import { choose } from './support/garden';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

test('an administrator marks a variety toxic, and My Plants filters by it @phone', async ({ page, admin }) => {
  const { createVariety } = await admin.graphql(
    'mutation ($input: CreateVarietyInput!) { createVariety(input: $input) { id } }',
    { input: { genusName: unique('Z'), speciesName: 'nova', primaryCommonName: 'Zorbweed', plantType: 'herb' } },
  );
  const plant = await addPlant(admin, { displayName: 'Risky', plantVarietyId: createVariety.id });
  await addPlant(admin, { displayName: 'Nameless' });

  await page.goto(`/plants/${plant.id}`);
  await button(page, 'Edit variety').click();
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'For pets', 'Toxic');
  await choose(dialog, 'For people', 'Some parts are toxic');
  await field(dialog, 'Days between waterings').fill('0');
  await button(dialog, 'Save Variety').click();
  await expect(dialog.getByText('Enter a whole number, 1 or more')).toBeVisible();
  await field(dialog, 'Days between waterings').fill('');
  await button(dialog, 'Save Variety').click();
  await expect(page.getByText('Edible (some parts toxic)')).toBeVisible();

  await page.goto('/plants?toxic=pets');
  await expect(page.getByText('Risky')).toBeVisible();
  await expect(page.getByText('Nameless')).toBeHidden();
});
