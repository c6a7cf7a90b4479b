import { pick } from './support/garden';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

test.use({ locale: 'en-GB' });

test('a task of the garden is set, ticked with no signal, and comes round in the week ahead @phone', async ({
  page,
  context,
  gardener,
}) => {
  await page.goto('/locations/garden');
  await button(page, 'Add a task').click();
  await page.getByLabel('What to do').fill('Turn the <b>compost</b>');
  await page.getByRole('combobox', { name: 'How often' }).click();
  await page.getByRole('option', { name: 'Every few days' }).click();
  await field(page, 'Days between').fill('3');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Tasks' })).toContainText('every 3 days');

  await page.getByRole('link', { name: 'Home' }).click();
  const today = page.getByRole('region', { name: 'Today' });
  const done = button(today.getByRole('group', { name: 'The garden' }), 'Done: Turn the <b>compost</b>');
  await done.click();
  await button(page, 'Undo').click();
  await expect(done).toBeVisible();
  const notes = async () => (await gardener.graphql('{ locationNotes { total } }')).locationNotes.total;
  await expect.poll(notes).toBe(0);

  await context.setOffline(true);
  await done.click();
  await expect(today).toContainText('Nothing is due');
  await context.setOffline(false);
  await expect.poll(notes).toBe(1);
  await button(page, 'The week ahead').click();
  await expect(today.getByRole('listitem')).toHaveText([/Turn the <b>compost/]);
});

test('a bed shows how full it is, and warns once its past is typed in', async ({ page, gardener }) => {
  await page.goto('/locations');
  await button(page, 'Add a location').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Bed 3');
  await page.getByLabel('It is a bed').check();
  await field(page, 'Length').fill('2,5');
  await field(page, 'Width').fill('1');
  await button(page, 'Add location').click();
  await page.getByRole('link', { name: 'Bed 3' }).click();
  const bed = page.getByRole('region', { name: 'In this bed' });
  await expect(bed).toContainText('0% full · 2.5 m × 1 m');

  const { varieties, locations } = await gardener.graphql(
    '{ varieties(search: "tomato", limit: 1) { items { id } } locations { items { id } } }',
  );
  await gardener.graphql(`mutation { createPlant(input: {
    displayName: "Toms", plantVarietyId: "${varieties.items[0].id}", locationId: "${locations.items[0].id}" }) { id } }`);
  await button(page, 'Add a past crop').click();
  await pick(page, 'Plant variety', 'potato', /^Potato/);
  await button(page, 'Add crop').click();
  await expect(page.getByText(/^Added Potato to/)).toBeVisible();
  await button(page, 'Done').click();
  await expect(bed).toContainText('The family Solanaceae is back within three years: Potato grew here');
  await field(bed, 'On').fill('2020-06-01');
  await expect(bed).toContainText('Nothing grows here on 1 Jun 2020');
});
