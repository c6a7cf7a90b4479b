import type { Page } from '@playwright/test';
import { addPlant, newAccount } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { storedPlant } from './support/garden';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

const line = (page: Page, title: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: title }).first();

test('an owner finds who renamed, moved and deleted plants, and has them back @both', async ({
  page,
  server,
  gardener,
}) => {
  const { id: leek } = await addPlant(gardener, { displayName: 'Leek' });
  const plants: Array<{ id: string; qrCodeId: string }> = [];
  for (let tray = 0; tray < 2; tray++) {
    const sown = `mutation { propagatePlant(id: "${leek}", input: { method: SOW, count: 100 }) { id qrCodeId } }`;
    plants.push(...(await gardener.graphql(sown)).propagatePlant);
  }
  const ids = plants.map(({ id }) => id);
  const { createLocation: shed } = await gardener.graphql(
    'mutation { createLocation(input: { name: "Shed" }) { id } }',
  );
  const { inviteMember } = await gardener.graphql('mutation { inviteMember(role: EDITOR) { code } }');
  const editor = await newAccount(server);
  await editor.graphql(`mutation { joinCollection(code: "${inviteMember.code}") { id } }`);
  await editor.graphql(
    `mutation ($all: [ID!]!, $some: [ID!]!) {
      updatePlant(id: "${leek}", input: { displayName: "Onion" }) { id }
      updatePlants(ids: $all, input: { locationId: "${shed.id}" }) { id }
      deletePlants(ids: $some)
    }`,
    { all: ids, some: ids.slice(0, 50) },
  );
  const label = async () => (await page.request.get(`/plant/${plants[0]!.qrCodeId}`)).status();
  expect(await label()).toBe(404);

  // Two taps to get there, and two for each.
  await page.goto('/dashboard');
  await button(page, page.viewportSize()!.width < 900 ? 'Menu' : 'More').click();
  await page.getByText('Activity', { exact: true }).click();
  await expect(line(page, 'Changed Onion')).toContainText('Name: Leek → Onion');
  await expectAccessible(page);
  for (const [title, outcome] of [
    ['Deleted 50 plants', '50 records come back from the bin.'],
    ['Changed 200 plants: Location', '200 records get their earlier values back.'],
    ['Changed Onion', '1 record gets its earlier values back.'],
  ] as const) {
    const theirs = page.getByRole('listitem').filter({ hasText: editor.username }).filter({ hasText: title });
    await button(theirs, `Revert: ${title}`).click();
    await expect(page.getByRole('dialog')).toContainText(outcome);
    await button(page.getByRole('dialog'), 'Revert').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  expect(await label()).toBe(200);
  expect(await storedPlant(gardener, leek, 'displayName')).toEqual({ displayName: 'Leek' });
  expect(
    await gardener.graphql(`{ plants { total } inShed: plants(filter: { locationId: "${shed.id}" }) { total } }`),
  ).toEqual({ plants: { total: 201 }, inShed: { total: 0 } });

  await page.goto(`/plants/${leek}`);
  await button(page, 'History').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Name: Onion → Leek');
  await expectAccessible(page);
});

test('deleting many plants asks for their number, offers Undo, and leaves them in the bin @phone', async ({
  page,
  gardener,
}) => {
  const { id } = await addPlant(gardener, { displayName: 'Leek' });
  await gardener.graphql(`mutation { propagatePlant(id: "${id}", input: { method: SOW, count: 29 }) { id } }`);
  const total = async () => (await gardener.graphql('{ plants { total } }')).plants.total;
  async function deleteAll() {
    await button(page, 'Select all').click();
    await button(page.getByRole('region', { name: 'Selected plants' }), 'Delete').click();
    const dialog = page.getByRole('dialog');
    await field(dialog, 'Type 30 to delete them').fill('3');
    await expect(button(dialog, 'Delete')).toBeDisabled();
    await field(dialog, 'Type 30 to delete them').fill('30');
    await button(dialog, 'Delete').click();
    await expect.poll(total).toBe(0);
  }

  await page.goto('/plants');
  await deleteAll();
  await button(page, 'Undo').click();
  await expect.poll(total).toBe(30);
  await deleteAll();

  await page.goto('/bin');
  await page
    .getByRole('button', { name: /^Restore Leek/ })
    .first()
    .click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(29);
  await expectAccessible(page);
  await button(page, 'Empty the bin').click();
  await button(page.getByRole('dialog', { name: 'Erase 29 things for good?' }), 'Erase for good').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  expect(await total()).toBe(1);
});
