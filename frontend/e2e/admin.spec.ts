import { addPlant, register, unique } from './support/accounts.mjs';
import { button, field, heading, rowAction, showNavigation } from './support/screens';
import { expect, test } from './support/test';

test('invites, promotes, issues a reset link and disables @phone', async ({ page, admin: _admin, server }) => {
  await page.goto('/admin');
  await expect(heading(page, 'Badge Management')).toBeVisible();
  await showNavigation(page);
  await expect(page.getByRole('button', { name: 'Analytics Coming soon' })).toBeDisabled();
  await expect(page.getByText('Administrator', { exact: true }).filter({ visible: true })).toBeVisible();
  await page.getByRole('link', { name: 'User Management' }).click();

  const dialog = page.getByRole('dialog');
  await page.getByRole('tab', { name: 'Invites' }).click();
  await button(page, 'New invite').click();
  await field(page, 'People who can use it').fill('0');
  await button(page, 'Create invite').click();
  await expect(page.getByText('Enter a whole number, 1 or more')).toBeVisible();
  await field(page, 'People who can use it').fill('2');
  await button(page, 'Create invite').click();
  const inviteUrl = await field(dialog, 'Link').inputValue();
  await button(dialog, 'Close').click();
  const invited = await register(server.url, inviteUrl);

  const code = inviteUrl.slice(-11);
  await rowAction(page, code, 'Revoke');
  await expect(page.getByRole('row', { name: code })).toContainText(/1 of 2 used.*Revoked/);

  await page.getByRole('tab', { name: 'Users' }).click();
  await field(page, 'Search users').fill(invited.username);
  await expect(page.getByRole('row')).toHaveCount(2);

  await rowAction(page, invited.username, 'Make administrator');
  await button(dialog, 'Make administrator').click();
  await expect(dialog).toBeHidden();
  expect(await invited.graphql('{ me { isAdmin } }')).toEqual({ me: { isAdmin: true } });

  await rowAction(page, invited.username, 'Create reset link');
  await expect(field(dialog, 'Link')).toHaveValue(/\/reset-password#token=./);
  await button(dialog, 'Close').click();

  await rowAction(page, invited.username, 'Disable account');
  await button(dialog, 'Disable account').click();
  await expect(page.getByRole('row', { name: invited.username })).toContainText('Disabled');
  await expect(invited.graphql('{ me { id } }')).rejects.toThrow('UNAUTHENTICATED');
});

test('renames, moves, merges and deletes taxa, and plants follow', async ({ page, admin }) => {
  const [oldGenus, newGenus] = [unique('Q'), unique('X')];
  const addVariety = async (genusName: string, speciesName: string, cultivarName: string) => {
    const { createVariety } = await admin.graphql<{ createVariety: { id: string } }>(
      'mutation ($input: CreateVarietyInput!) { createVariety(input: $input) { id } }',
      { input: { genusName, speciesName, cultivarName, primaryCommonName: `Test plant ${cultivarName}` } },
    );
    return createVariety.id;
  };
  const plant = await addPlant(admin, {
    displayName: 'Mine',
    plantVarietyId: await addVariety(oldGenus, 'alba', 'Snwo'),
  });
  await addVariety(newGenus, 'nivea', 'Frost');
  const dialog = page.getByRole('dialog');
  const pick = async (label: string, name: string) => {
    await dialog.getByRole('combobox', { name: label }).fill(newGenus);
    await page.getByRole('option', { name }).click();
  };
  const confirm = async (action: string) => {
    await button(dialog, action).click();
    await expect(dialog).toBeHidden();
  };

  await page.goto('/admin/taxonomy');
  await field(page, 'Search varieties').fill(oldGenus);
  await rowAction(page, `${oldGenus} alba 'Snwo'`, 'Rename');
  await field(dialog, 'Cultivar name').fill('Snow');
  await confirm('Rename');

  await rowAction(page, `${oldGenus} alba 'Snow'`, 'Delete');
  await button(dialog, 'Delete').click();
  await expect(dialog.getByRole('alert')).toContainText(/merge/i);
  await button(dialog, 'Cancel').click();
  await expect(dialog).toBeHidden();

  await page.getByRole('tab', { name: 'Genera' }).click();
  await field(page, 'Search genera').fill(oldGenus);
  await page.getByRole('link', { name: oldGenus }).click();
  await rowAction(page, `${oldGenus} alba`, 'Move');
  await pick('New genus', newGenus);
  await confirm('Move');
  await expect(page.getByText('No data available')).toBeVisible();

  await page.goto(`/admin/taxonomy?show=variety&search=${newGenus}`);
  await rowAction(page, `${newGenus} alba 'Snow'`, 'Merge');
  await pick('Merge into', `${newGenus} nivea 'Frost'`);
  await confirm('Merge');
  expect(
    await admin.graphql('query ($id: ID!) { plant(id: $id) { variety { botanicalName } } }', { id: plant.id }),
  ).toEqual({
    plant: { variety: { botanicalName: `${newGenus} nivea 'Frost'` } },
  });

  await page.goto(`/admin/taxonomy?show=genus&search=${oldGenus}`);
  await rowAction(page, oldGenus, 'Delete');
  await confirm('Delete');
  await expect(page.getByText('No data available')).toBeVisible();
});
