import { photoFile } from './support/photos';
import { button, field, rowAction } from './support/screens';
import { expect, test } from './support/test';

test('an administrator caps an account, which is told why it cannot add more', async ({ page, admin }) => {
  await admin.graphql('mutation { createPlant(input: { displayName: "Fern" }) { id } }');
  await page.goto(`/admin/users?search=${admin.username}`);
  await rowAction(page, admin.username, 'Use and limits');
  await page.getByRole('checkbox', { name: /^Own limits/ }).check();
  await field(page, 'Most plants').fill('one');
  await button(page, 'Save limits').click();
  await expect(page.getByText(/^Enter a whole number/)).toBeVisible();
  await field(page, 'Most plants').fill('1');
  await button(page, 'Save limits').click();
  await expect(page.getByText('Limits saved')).toBeVisible();

  await page.goto('/profile');
  await expect(page.getByRole('region', { name: 'Your share of this server' })).toContainText('1 of 1');

  await page.goto('/plants/add');
  await page.getByLabel(/^Display name/i).fill('One too many');
  await page.getByLabel(/^Display name/i).press('Enter');
  await expect(page.getByRole('alert')).toContainText('may keep up to 1 plant on this server');
});

test('a photo that waited for a signal is kept when there is no room, and goes once there is', async ({
  page,
  context,
  admin,
}) => {
  const { me } = await admin.graphql('{ me { id } }');
  const { createPlant } = await admin.graphql('mutation { createPlant(input: { displayName: "Fern" }) { id } }');
  const allow = (photoMb: number) =>
    admin.graphql(`mutation { setUserCaps(userId: "${me.id}", input: { photoMb: ${photoMb} }) { id } }`);
  await allow(0);
  await page.goto(`/plants/${createPlant.id}`);
  await expect(page.getByText('No photos yet.')).toBeVisible();
  await context.setOffline(true);
  await page.locator('input[accept^=image][multiple]').setInputFiles(await photoFile('2024:05:01'));
  await expect(page.getByText(/is kept, and will be sent/)).toBeVisible();
  await context.setOffline(false);

  const refusal = page.getByRole('alert').filter({ hasText: 'up to 0 MB of photos', has: button(page, 'Try again') });
  await expect(refusal).toBeVisible();
  await allow(1);
  await button(refusal, 'Try again').click();
  await expect(page.getByRole('button', { name: /^Photo of/ })).toBeVisible();
});
