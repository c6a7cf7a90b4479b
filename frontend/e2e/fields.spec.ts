import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { choose, storedPlant } from './support/garden';
import { button, field, rowAction } from './support/screens';
import { expect, test } from './support/test';

test('a text field becomes money after a preview, and the plant form has an input for each field @both', async ({
  page,
  gardener,
}) => {
  const { id } = await addPlant(gardener, { displayName: 'Vanda', extraFields: [{ name: 'Cost', value: '9,50 €' }] });
  await addPlant(gardener, { displayName: 'Fig', number: 'A1', extraFields: [{ name: 'Cost', value: 'a gift' }] });
  await page.goto('/fields');
  await rowAction(page, 'Cost', 'Edit');
  const dialog = page.getByRole('dialog');
  await choose(dialog, 'Kind', 'Money');
  await expect(dialog.getByRole('status')).toContainText('1 value does not fit. It stays as text, marked.a gift');
  await expectAccessible(page);
  await button(dialog, 'Save').click();
  await button(page, 'Add the set Orchids').click();
  await expect(page.getByRole('region', { name: 'Your fields' }).getByRole('listitem')).toHaveCount(9);
  await field(page, 'Pattern').fill('{year}.###');
  await button(page, 'Save').click();
  await expect(page.getByText(/The next plant gets \d{4}\.001,/)).toBeVisible();

  await page.goto(`/plants/${id}/edit`);
  await button(page, 'More details').click();
  await expect(field(page, 'Cost')).toHaveValue('9,50 €');
  await field(page, 'Number').fill('A1');
  await expect(page.getByText('Fig has this number too')).toBeVisible();
  await field(page, 'Medium').click();
  await page.getByRole('option', { name: 'Bark' }).click();
  await field(page, 'Pot size').fill('large');
  await expect(page.getByText('Not a number in cm, so it stays as text')).toBeVisible();
  await field(page, 'Planted, if the day is not known').fill('March 2021');
  await expectAccessible(page);
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Plant saved')).toBeVisible();
  expect(await storedPlant(gardener, id, 'plantedAbout extraFields { value }')).toEqual({
    plantedAbout: '2021-03',
    extraFields: [{ value: '9,50 €' }, { value: 'Bark' }, { value: 'large' }],
  });
});
