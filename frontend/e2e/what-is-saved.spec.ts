import { addPlant, unique } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { choose, pick, storedPlant } from './support/garden';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

const NOT_PICKED = 'Choose from the list, or delete what you typed';

test('a merge goes into the variety that the field shows', async ({ page, admin }) => {
  const genusName = unique('M');
  const [plain] = await Promise.all(
    ['Mint', 'Peppermint', 'Spearmint'].map((primaryCommonName) =>
      admin.graphql<{ createVariety: { id: string } }>(
        'mutation ($input: CreateVarietyInput!) { createVariety(input: $input) { id } }',
        { input: { genusName, speciesName: 'alba', primaryCommonName } },
      ),
    ),
  );
  const { id } = await addPlant(admin, { displayName: 'Mine', plantVarietyId: plain?.createVariety.id });
  await page.goto(`/admin/taxonomy?search=${genusName}`);
  await page
    .getByRole('row', { name: /\bMint\b/ })
    .getByRole('button')
    .click();
  await page.getByRole('menuitem', { name: 'Merge' }).click();
  const into = page.getByRole('combobox', { name: 'Merge into' });
  await pick(page, 'Merge into', genusName, 'Peppermint');
  await expect(into).toHaveValue(`Peppermint (${genusName} alba)`);

  await into.fill(`${genusName} Spearmint`);
  await into.press('Enter');
  await expect(page.getByRole('option')).toHaveText([/Spearmint/]);
  await into.press('Escape');
  await into.press('Enter');
  await expect(page.getByText(NOT_PICKED)).toBeVisible();
  await into.press('ArrowDown');
  await page.getByRole('option', { name: 'Spearmint' }).click();
  await button(page.getByRole('dialog', { name: `Merge Mint (${genusName} alba)` }), 'Merge').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await storedPlant(admin, id, 'variety { primaryCommonName }')).toEqual({
    variety: { primaryCommonName: 'Spearmint' },
  });
});

test('a bulk action names its plants, totals a harvest, and asks about a place not picked @phone', async ({
  page,
  gardener,
}) => {
  await gardener.graphql('mutation { createLocation(input: { name: "Front bed" }) { id } }');
  for (const displayName of ['Ash', 'Beech']) await addPlant(gardener, { displayName });
  await page.goto('/plants');
  await page.getByLabel('Select Ash').check();
  await page.getByLabel('Search plants').fill('beech');
  await expect(page.getByLabel('Select Ash')).toBeHidden();
  await page.getByLabel('Select Beech').check();

  const names = page.getByRole('list', { name: 'Chosen plants' }).getByRole('listitem');
  await button(page, 'Delete').click();
  await expect(names).toHaveText(['Ash (No. 1)', 'Beech (No. 2)']);
  await expectAccessible(page);
  await button(page, 'Cancel').click();

  await button(page, 'Log care').click();
  await button(page, 'Harvested').click();
  await field(page, 'Amount').fill('2');
  await choose(page, 'Unit', 'kg');
  await expect(page.getByText('2 kg is logged for each of the 2 plants: 4 kg in all.')).toBeVisible();
  await button(page, 'Cancel').click();

  await button(page, 'Change').click();
  await page.getByRole('menuitem', { name: 'Schedule care' }).click();
  await expect(names).toHaveCount(2);
  await button(page, 'Cancel').click();

  await button(page, 'Change').click();
  await page.getByRole('menuitem', { name: 'Move' }).click();
  await page.getByRole('combobox', { name: 'Location' }).fill('Front bed');
  await page.getByRole('heading', { name: 'Move 2 plants' }).click();
  await button(page, 'Save').click();
  await expect(page.getByText(NOT_PICKED)).toBeVisible();
  await pick(page, 'Location', 'Front', 'Front bed');
  await button(page, 'Save').click();
  await expect(page.getByText('Moved 2 plants to Front bed')).toBeVisible();
});

test('a label number out of range stays in its field, and nothing is printed', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Fern' });
  await page.goto(`/labels?plants=${id}`);
  await page.getByRole('combobox', { name: 'Label stock' }).click();
  await page.getByRole('option', { name: 'Avery 5160' }).click();
  const start = field(page, 'Start at label');
  await start.clear();
  await start.pressSequentially('35');
  await button(page, 'Download PDF').click();
  await expect(start).toBeFocused();
  await expect(start).toHaveValue('35');
  await expect(page.getByText('From 1 to 30')).toBeVisible();

  await page.getByRole('combobox', { name: 'Label stock' }).click();
  await page.getByRole('option', { name: 'Avery 5167' }).click();
  const request = page.waitForRequest('**/api/labels/pdf');
  await button(page, 'Download PDF').click();
  expect((await request).postDataJSON()).toMatchObject({ stock: 'avery-5167', skip: 34 });
});

test('forms refuse what cannot have happened @phone', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Pea', status: 'SEED' });
  await page.goto(`/plants/${id}`);
  await button(page, 'Add entry').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('Write a note, or add a photo')).toBeVisible();
  await button(dialog, 'Measured').click();
  await expect(dialog.getByText('Amount is required')).toBeInViewport({ ratio: 1 });
  await button(dialog, 'Watered').click();
  await field(dialog, 'Date').fill(new Date(Date.now() + 86_400_000).toISOString().slice(0, 10));
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('Date cannot be in the future')).toBeVisible();
  await button(dialog, 'Cancel').click();

  await button(page, 'Sow').click();
  await field(dialog, 'New plants').fill('8');
  await field(dialog, 'Seeds sown').fill('3');
  await button(dialog, 'Add plants').click();
  await expect(dialog.getByText('Too few for 8 plants')).toBeVisible();
});

test('a time zone is found by its present name, and a website is completed', async ({ page, gardener }) => {
  await page.goto('/profile');
  await pick(page, 'Time zone', 'kiev', 'Europe/Kyiv');
  await pick(page, 'Time zone', 'kolkata', 'Asia/Kolkata');
  await button(page, 'Save details').click();
  await expect(page.getByText('Profile saved')).toBeVisible();

  await page.getByRole('link', { name: 'Plant Sources' }).click();
  await page.getByRole('link', { name: 'Add Source' }).click();
  await page.getByLabel('Name').fill('Stall');
  await field(page, 'Website').fill('www.example.org');
  await button(page, 'Create Source').click();
  await expect(page.getByText('Invalid URL')).toBeVisible();
  await button(page, 'Add https://').click();
  await button(page, 'Create Source').click();
  await expect(page.getByText('Source added')).toBeVisible();
  expect(await gardener.graphql('{ me { timeZone } sources { items { website } } }')).toEqual({
    me: { timeZone: 'Asia/Kolkata' },
    sources: { items: [{ website: 'https://www.example.org' }] },
  });
});
