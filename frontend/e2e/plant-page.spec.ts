import { addPlant } from './support/accounts.mjs';
import { storedPlant } from './support/garden';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

test('a small phone shows what matters without scrolling, and the action that fits @phone', async ({
  page,
  gardener,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { createLocation } = await gardener.graphql<{ createLocation: { id: string } }>(
    'mutation { createLocation(input: { name: "Porch" }) { id } createField(input: { name: "Medium", kind: TEXT, isPinned: true }) { id } }',
  );
  const extraFields = [{ name: 'Medium', value: 'Bark' }];
  const { id } = await addPlant(gardener, { displayName: 'Fig', locationId: createLocation.id, extraFields });
  await gardener.graphql(`mutation {
    scheduleCare(input: { plantIds: ["${id}"], kind: FEED, firstDueOn: "2024-01-01" }) { id }
  }`);
  await page.goto(`/plants/${id}`);
  await button(page, 'Water').click();
  const values = page.getByRole('definition');
  const facts = ['Porch', 'Watered · today', /Feed · .* overdue/, 'Bark'].map((hasText) => values.filter({ hasText }));
  for (const shown of [heading(page, 'Fig'), button(page, 'Water'), ...facts]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
    const bottomBar = await button(page, 'Add').boundingBox();
    const box = await shown.boundingBox();
    expect(box && box.y + box.height).toBeLessThan(bottomBar?.y ?? 0);
  }

  await page.goto(`/plants/${(await addPlant(gardener, { displayName: 'Peas', status: 'SEED' })).id}`);
  await expect(button(page, 'Sow')).toBeInViewport();
  await expect(button(page, 'Water')).toHaveCount(0);
});

test("facts are edited in place without losing another's edit, and the arrows follow the list", async ({
  page,
  gardener,
}) => {
  const prices = (price: string, pot: string) => [
    { name: 'Price', value: price },
    { name: 'Pot', value: pot },
  ];
  await addPlant(gardener, { displayName: 'Cedar', tags: ['tree'] });
  const { id } = await addPlant(gardener, { displayName: 'Ash', tags: ['tree'], extraFields: prices('5', 'Clay') });
  await addPlant(gardener, { displayName: 'Basil' });
  await page.goto('/plants?tag=tree&sort=name');
  await page.getByRole('link', { name: 'Ash', exact: true }).click();
  await expect(button(page, 'Previous plant')).toBeDisabled();

  await button(page, 'Fill in more').click();
  await page.getByRole('menuitem', { name: 'Acquired' }).click();
  await expect(field(page, 'Acquired')).toBeFocused();
  await page.keyboard.type('march 2021\n');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('AcquiredMarch 2021');
  await expect(button(page, 'Change Acquired')).toBeFocused();

  await button(page, 'Change Price').click();
  await field(page, 'Price').fill('7');
  await gardener.graphql(
    'mutation ($id: ID!, $input: UpdatePlantInput!) { updatePlant(id: $id, input: $input) { id } }',
    {
      id,
      input: { tags: [], extraFields: prices('5', 'Slate') },
    },
  );
  await button(page, 'Save').click();
  await expect(page.getByText('This plant was changed elsewhere')).toBeVisible();
  await button(page, 'Save').press('Enter');
  await expect(button(page, 'Change Price')).toBeVisible();
  expect(await storedPlant(gardener, id, 'extraFields { name value }')).toEqual({ extraFields: prices('7', 'Slate') });

  await button(page, 'Next plant').click();
  await expect(heading(page, 'Cedar')).toBeVisible();
  await expect(button(page, 'Next plant')).toBeDisabled();
  await page.goBack();
  await expect(page).toHaveURL(/tag=tree/);
});
