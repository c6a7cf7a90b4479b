import { expectAccessible } from './support/axe';
import { startProvider } from './support/provider.mjs';
import { button, field, heading, logOut } from './support/screens';
import { startServer } from './support/server.mjs';
import { expect, test } from './support/test';

test('the provider signs in whoever it is linked to, and an email alone gets nothing', async ({ page, context }) => {
  let provider!: Awaited<ReturnType<typeof startProvider>>;
  const server = await startServer(async (url) => (provider = await startProvider(url)).settings);
  provider.people['ada'] = { email: 'ada@example.org', name: 'Ada Gardener', preferred_username: 'ada.g' };
  provider.people['eve'] = { email: 'ada@example.org', email_verified: true, preferred_username: 'eve' };
  async function continueAs(login: string) {
    await context.clearCookies();
    await button(page, 'Continue with Home').click();
    await field(page, 'Who').fill(login);
    await button(page, 'Go on').click();
  }
  try {
    await page.goto(server.firstInviteUrl);
    await continueAs('ada');
    await expect(field(page, 'Username')).toHaveValue('ada-g');
    await expect(field(page, 'Email')).toHaveValue('ada@example.org');
    await expectAccessible(page);
    await button(page, 'Create account').click();
    await expect(page).toHaveURL(/dashboard/);
    await logOut(page);
    await expect(button(page, 'Continue with Home')).toBeVisible();

    await continueAs('eve');
    await button(page, 'Create account').click();
    await expect(page.getByText('Invite code is required')).toBeVisible();
    await page.goto(`${server.url}/admin/check`);
    await expect(heading(page, 'Sign in')).toBeVisible();

    await continueAs('ada');
    await expect(page.getByText('The provider answers.')).toBeVisible();
    await expectAccessible(page);
    await page.goto(`${server.url}/profile`);
    await expect(page.getByText('You can sign in with Home.')).toBeVisible();
    await field(page, 'Email').fill('ada@example.net');
    await button(page, 'Save details').click();
    await expect(page.getByText('Profile saved')).toBeVisible();
  } finally {
    provider.stop();
    await server.stop();
  }
});
