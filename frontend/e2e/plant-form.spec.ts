import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { addSource, breakOperation, choose, pick, scanQrCode, shownPlantId, storedPlant } from './support/garden';
import { expect, test } from './support/test';

test('the form refuses bad input, survives a failed save, and stores every field @phone', async ({
  page,
  gardener,
}) => {
  await page.goto('/plants/add');
  const create = page.getByRole('button', { name: 'Create Plant' });
  await page.getByLabel('Notes').fill('n'.repeat(1001));
  await page.getByLabel('Planted date').fill('2999-01-01');
  await create.click();
  for (const message of ['Display name is required', 'Notes too long', 'Planted date cannot be in the future']) {
    await expect(page.getByText(message)).toBeVisible();
  }
  await page.getByLabel('Display name').fill('n'.repeat(256));
  await expect(page.getByText('Display name too long')).toBeVisible();

  await page.getByLabel('Display name').fill('Fig');
  await page.getByLabel('Notes').fill('');
  await page.getByLabel('Planted date').fill('');
  await page.getByRole('button', { name: 'More details' }).click();
  await choose(page, 'Status', 'Dormant');
  await page.getByLabel('Quantity').fill('3');
  await page.getByLabel('Tags').fill('patio');
  await page.getByRole('button', { name: 'Add a field of your own' }).click();
  await page.getByLabel('Field name').fill('Pot');
  await page.getByLabel('Value').fill('40 l');
  await expectAccessible(page);

  const cure = await breakOperation(page, 'CreatePlant');
  await create.click();
  await expect(page.getByRole('alert')).toHaveText('Failed to create plant');
  cure();
  await page.getByLabel('Display name').press('Enter');

  const fields = 'displayName notes plantedDate status quantity tags extraFields { name value }';
  expect(await storedPlant(gardener, await shownPlantId(page), fields)).toEqual({
    displayName: 'Fig',
    notes: null,
    plantedDate: null,
    status: 'DORMANT',
    quantity: 3,
    tags: ['patio'],
    extraFields: [{ name: 'Pot', value: '40 l' }],
  });
});

test('a variety names the plant until the gardener does, and a batch keeps source and date', async ({
  page,
  gardener,
}) => {
  const sourceId = await addSource(gardener, { name: 'Hill Farm' });
  await page.goto(`/plants/add?sourceId=${sourceId}`);
  await expect(page.getByRole('heading', { name: 'Add New Plant from Hill Farm' })).toBeVisible();
  await expect(page.getByText('Auto-selected from the current page. You can change this if needed.')).toBeVisible();

  const name = page.getByLabel('Display name');
  await pick(page, 'Plant variety', 'tomato', /Solanum lycopersicum/);
  await expect(name).toHaveValue('Tomato');
  await expect(page.getByRole('status').filter({ hasText: 'Solanum lycopersicum' })).toContainText('Type: vegetable');
  await pick(page, 'Plant variety', 'basil', /Ocimum basilicum/);
  await expect(name).toHaveValue(/basil/i);
  await name.fill('By the door');
  await pick(page, 'Plant variety', 'parsley', /Petroselinum/);
  await expect(name).toHaveValue('By the door');

  await page.getByLabel('Planted date').fill('2024-03-23');
  await page.getByRole('button', { name: 'Save and add another' }).click();
  await expect(name).toHaveValue('');
  await name.fill('Second');
  await page.getByRole('button', { name: 'Create Plant' }).click();
  expect(await storedPlant(gardener, await shownPlantId(page), 'number plantVarietyId sourceId plantedDate')).toEqual({
    number: '2',
    plantVarietyId: null,
    sourceId,
    plantedDate: '2024-03-23',
  });
});

test('quotes, markup and emoji in a name survive the edit form and the QR code', async ({ page, gardener }) => {
  const name = `Nan's "best" <b>rose</b> 🌹`;
  const { id } = await addPlant(gardener, { displayName: name });
  await page.goto(`/plants/${id}/edit`);
  await expect(page.getByLabel('Display name')).toHaveValue(name);
  await page.getByLabel('Display name').fill(`${name} & 🐝`);
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name} & 🐝`);

  await page.goto(`${await scanQrCode(page)}?preview`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name} & 🐝`);
});

test('an edit that collides with another loses neither', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Fern' });
  await page.goto(`/plants/${id}/edit`);
  await page.getByLabel('Notes').fill('Typed here');
  await gardener.graphql('mutation ($id: ID!) { updatePlant(id: $id, input: { displayName: "Lady fern" }) { id } }', {
    id,
  });

  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('alert')).toContainText('changed elsewhere');
  await expect(page.getByLabel('Display name')).toHaveValue('Lady fern');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await shownPlantId(page);
  expect(await storedPlant(gardener, id, 'displayName notes')).toEqual({
    displayName: 'Lady fern',
    notes: 'Typed here',
  });
});

for (const timezoneId of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId, locale: 'en-GB' });

    test('the planted date stays the same day over several saves', async ({ page, gardener }) => {
      await page.goto('/plants/add');
      await page.getByLabel('Display name').fill('Pear');
      await page.getByLabel('Planted date').fill('2024-03-01');
      await page.getByRole('button', { name: 'Create Plant' }).click();
      const id = await shownPlantId(page);

      for (const note of ['Pruned', 'Fed']) {
        await page.getByRole('link', { name: 'Edit', exact: true }).click();
        await expect(page.getByLabel('Planted date')).toHaveValue('2024-03-01');
        await page.getByLabel('Notes').fill(note);
        await page.getByRole('button', { name: 'Save Changes' }).click();
        await expect(page.getByRole('region', { name: 'Details' })).toContainText('Planted1 Mar 2024');
      }
      expect(await storedPlant(gardener, id, 'plantedDate notes')).toEqual({ plantedDate: '2024-03-01', notes: 'Fed' });
    });
  });
}
