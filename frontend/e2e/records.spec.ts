import { addPlant } from './support/accounts.mjs';
import { button, field, heading, rowAction } from './support/screens';
import { expect, test } from './support/test';

test('a pest is quarantined, treated three times and closed @phone', async ({ page, gardener }) => {
  const place = async (name: string): Promise<string> =>
    (await gardener.graphql(`mutation { createLocation(input: { name: "${name}" }) { id } }`)).createLocation.id;
  await place('Porch');
  const fig = await addPlant(gardener, { displayName: 'Fig', locationId: await place('Hall') });
  await addPlant(gardener, { displayName: 'Ivy' });

  await page.goto(`/plants/${fig.id}`);
  await expect(heading(page, 'Fig')).toBeVisible();
  await expect(heading(page, 'Health')).toBeHidden();
  await button(page, 'Record more').click();
  await page.getByRole('menuitem', { name: 'Report a problem' }).click();
  await field(page, 'What is wrong').fill('Mites');
  await field(page, 'Quarantine').click();
  await page.getByRole('option', { name: 'Porch' }).click();
  await button(page, 'Save').click();
  await button(page, 'Treat it').click();
  await expect(page.getByText('In quarantine: Porch. Goes back to Hall')).toBeVisible();

  await button(page, 'Treat').click();
  await field(page, 'Treatment').fill('Soap');
  await field(page, 'Times in all').fill('3');
  await button(page, 'Save').click();
  await button(page, 'Done: Soap (2/3)').click();
  await expect(page.getByRole('region', { name: 'Treatments and notes' })).toContainText('Soap (2/3)');

  await page.getByRole('link', { name: 'Show in My Plants' }).click();
  await expect(page.getByRole('article')).toHaveText([/Fig.*Mites/]);
  await page.goBack();
  await button(page, 'It is over').click();
  await button(page, 'Close problem').click();
  await expect(page.getByRole('region', { name: 'Plants' })).toHaveText(/FigHall/);
  await expect(heading(page, 'Treatments to come')).toBeHidden();
});

test("a cross's seedlings carry its formula and both parents", async ({ page, gardener }) => {
  const mother = await addPlant(gardener, { displayName: 'Alba' });
  await page.goto(`/plants/${mother.id}`);
  await button(page, 'Record more').click();
  await page.getByRole('menuitem', { name: 'Record a cross' }).click();
  await button(page, 'Save').click();
  await expect(page.getByText('Choose or name the pollen parent')).toBeVisible();
  await field(page, 'Pollen parent').fill('Rubra');
  await page.getByRole('option', { name: 'Use the name “Rubra”' }).click();
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Alba × Rubra' }).click();

  await button(page, 'Add seedlings').click();
  await field(page, 'New plants').fill('2');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Alba × Rubra 2' }).click();
  await expect(page.getByRole('region', { name: 'Family tree' })).toContainText(/Seed parentAlba.*Pollen parentRubra/);
});

test('a bloom is ended, shows in the calendar and is found in the journal', async ({ page, gardener }) => {
  const rose = await addPlant(gardener, { displayName: 'Rose' });
  for (const details of ['date: "2022-11-20", endedOn: "2023-01-05", note: "Crème buds"', 'note: "Again"']) {
    await gardener.graphql(`mutation { logCare(input: { plantIds: ["${rose.id}"], kind: BLOOM, ${details} }) { id } }`);
  }
  await page.goto(`/plants/${rose.id}`);
  await button(page, 'Ended today').click();
  await expect(page.getByText('In bloom since')).toBeHidden();
  await page.goto('/records/blooms?year=2022');
  await expect(page.getByRole('cell', { name: 'In bloom' })).toHaveCount(2);

  await page.goto('/journal');
  await field(page, 'Search the journal').fill('creme');
  await expect(page.getByRole('region', { name: 'Entries' }).getByRole('listitem')).toHaveText([/Crème buds/]);
});

test('a wish becomes a plant in one tap @phone', async ({ page, gardener }) => {
  await page.goto('/records/wishlist');
  await button(page, 'Add a wish').click();
  await field(page, 'Name').fill('Quince');
  await page.keyboard.press('Enter');
  await rowAction(page, 'Quince', 'Delete');
  await button(page, 'Undo').click();
  await button(page, 'Got it: Quince').click();
  await expect(heading(page, 'Nothing on the wishlist')).toBeVisible();
  expect((await gardener.graphql('{ plants { items { displayName } } }')).plants.items).toEqual([
    { displayName: 'Quince' },
  ]);
});
