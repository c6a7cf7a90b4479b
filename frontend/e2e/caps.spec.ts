import { button, field, rowAction } from './support/screens';
import { expect, test } from './support/test';

test('an administrator caps an account, which is told why it cannot add more @both', async ({ page, admin }) => {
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
