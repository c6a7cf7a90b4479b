import { graphqlAt } from './support/accounts.mjs';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

const LOGIN = 'mutation ($input: LoginInput!) { login(input: $input) { sessionToken } }';

test('changes details and password, ends a session, and deletes the account', async ({ page, gardener, server }) => {
  const anonymous = graphqlAt(server.url);
  const { login } = await anonymous<{ login: { sessionToken: string } }>(LOGIN, {
    input: { email: gardener.email, password: gardener.password },
  });
  await page.goto('/profile');
  await expect(page).toHaveTitle('Profile · Sprigbook');
  await button(page, 'End session').click();
  await expect(button(page, 'End session')).toBeHidden();
  await expect(graphqlAt(server.url, login.sessionToken)('{ me { id } }')).rejects.toThrow('UNAUTHENTICATED');

  const name = `Zoë "Fern" O'Hara <b>🌿`;
  const email = `new-${gardener.email}`;
  await field(page, 'Full name').fill(name);
  await field(page, 'Email').fill(email);
  await page.getByRole('combobox', { name: 'Time zone' }).fill('pago pago');
  await page.getByRole('option', { name: 'Pacific/Pago Pago' }).click();
  await button(page, 'Save details').click();
  await expect(page.getByText('Password is required')).toBeVisible();
  await field(page, 'Your password').fill(gardener.password);
  await button(page, 'Save details').click();
  await expect(page.getByText('Profile saved')).toBeVisible();
  expect(await gardener.graphql('{ me { name email timeZone } }')).toEqual({
    me: { name, email, timeZone: 'Pacific/Pago_Pago' },
  });

  const password = 'Second-sowing-88';
  await field(page, 'Current password').fill('a wrong guess');
  await field(page, 'New password').fill(password);
  await field(page, 'Confirm password').fill(password);
  await button(page, 'Change password').click();
  await expect(page.getByRole('alert')).toHaveText('Current password is incorrect');
  await field(page, 'Current password').fill(gardener.password);
  await button(page, 'Change password').click();
  await expect(page.getByText('Password changed')).toBeVisible();

  await button(page, 'Delete my account').click();
  await field(page.getByRole('dialog'), 'Password').fill(password);
  await button(page, 'Delete for good').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await expect(anonymous(LOGIN, { input: { email, password } })).rejects.toThrow('INVALID_CREDENTIALS');
});
