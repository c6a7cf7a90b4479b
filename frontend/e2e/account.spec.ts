import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { addPlant, invite, newAccount, PASSWORD, unique } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { button, field, heading, logOut, signIn, storedToken } from './support/screens';
import { BUTTON, FIELD } from './support/selectors';
import { expect, storeToken, test } from './support/test';

test.describe('far east of Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('signs up from an invite link, advised but not blocked by the strength meter @phone', async ({
    page,
    server,
  }) => {
    const inviteUrl = await invite(server);
    await page.goto(inviteUrl);
    await expect(field(page, FIELD.inviteCode)).toHaveValue(inviteUrl.slice(-11));

    await field(page, FIELD.username).fill('a b c');
    await field(page, FIELD.password).fill('short');
    await button(page, BUTTON.signUp).click();
    for (const message of [
      'Username can only contain letters, numbers, hyphens, and underscores',
      'Email is required',
      'Password must be at least 12 characters',
      "Passwords don't match",
      'Very Weak',
    ]) {
      await expect(page.getByText(message, { exact: true })).toBeVisible();
    }
    await expectAccessible(page);

    await field(page, FIELD.password).fill(PASSWORD);
    await expect(page.getByRole('meter')).toHaveText('Strong');
    await field(page, FIELD.password).fill('only lower case words');
    await expect(page.getByRole('meter')).toHaveText('Fair');
    await expect(page.getByText('Password must contain an uppercase letter')).toBeVisible();

    const username = unique('Fern');
    await field(page, FIELD.username).fill(` ${username} `);
    await field(page, FIELD.email).fill(`${username}@example.com`);
    await field(page, FIELD.confirmPassword).fill('only lower case words');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/dashboard');

    await page.goto('/profile');
    await expect(page.getByText(`${username.toLowerCase()} ·`)).toBeVisible();
    await expect(page.getByRole('combobox', { name: 'Time zone' })).toHaveValue('Pacific/Kiritimati');
  });
});

test('a deep link outlasts a stale token, a wrong password and a reload', async ({ page, account }) => {
  await storeToken(page, 'stale');
  await page.goto('/badges?from=label#earned');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await expect(page).toHaveURL('/login');
  expect(await storedToken(page)).toBeNull();
  await page.reload();

  await signIn(page, { email: account.email, password: 'not the password' });
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await expect(field(page, FIELD.email)).toHaveValue(account.email);
  await expectAccessible(page);

  await page.getByLabel('Remember me for 30 days').check();
  await signIn(page, account);
  await expect(page).toHaveURL('/badges?from=label#earned');
  await page.goto('/profile');
  await expect(page.getByRole('listitem').filter({ hasText: 'This device' })).toContainText('ends in 30 days');
});

test('a stale token leaves the public forms where they are', async ({ page }) => {
  for (const [address, title] of [
    ['/register?inviteCode=ABC-DEF-GHI', 'Sign up'],
    ['/reset-password#token=abc', 'Reset password'],
  ] as const) {
    await storeToken(page, 'stale');
    await page.goto(address);
    await expect(heading(page, title)).toBeVisible();
    await expect(page).toHaveURL(address);
  }
});

test('sign-in never leads out of the app', async ({ page, account }) => {
  await page.goto('/login');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.evaluate(() =>
    history.replaceState({ ...history.state, usr: { from: '//elsewhere.invalid/badges' } }, ''),
  );
  await page.reload();
  await signIn(page, account);
  await expect(page).toHaveURL('/dashboard');
});

test('after Logout the next gardener sees nothing of the last @phone', async ({ page, gardener, server }) => {
  await addPlant(gardener, { displayName: 'Secret snowdrop' });
  await page.goto('/plants');
  await expect(page.getByText('Secret snowdrop')).toBeVisible();
  await logOut(page);
  await expect(page).toHaveURL('/login');
  expect(await storedToken(page)).toBeNull();
  await expect(async () => expect(gardener.graphql('{ me { id } }')).rejects.toThrow('UNAUTHENTICATED')).toPass();

  const next = await newAccount(server);
  await addPlant(next, { displayName: 'Common daisy' });
  await signIn(page, next);
  await expect(page).toHaveURL('/dashboard');
  await page
    .getByRole('navigation')
    .getByRole('link', { name: /Plants$/ })
    .click();
  await expect(heading(page, 'My Plants')).toBeVisible();
  await expect(page.getByText('Common daisy')).toBeVisible();
  await expect(page.getByText('Secret snowdrop')).toBeHidden();
});

test('resets a forgotten password through the mailed link', async ({ page, account, server }) => {
  await page.goto('/login');
  await field(page, FIELD.email).fill(account.email);
  await button(page, 'Forgot password?').click();
  await button(page, 'Send reset link').click();
  await expect(heading(page, 'Check your email')).toBeVisible();
  await expect(page.getByText('The link will expire in 1 hour for security.')).toBeVisible();
  await expect(page.getByText('Password reset email sent successfully')).toBeVisible();

  let link = '';
  await expect(async () => {
    const outbox = path.join(server.dataDir, 'outbox');
    const mails = await Promise.all((await readdir(outbox)).map((name) => readFile(path.join(outbox, name), 'utf8')));
    const { text } = await simpleParser(mails.find((mail) => mail.includes(account.email)) ?? '');
    link = /http\S+#token=\S+/.exec(text ?? '')?.[0] ?? '';
    expect(link).not.toBe('');
  }).toPass();

  await account.graphql('mutation { createApiToken(input: { name: "Sensor" }) { token } }');
  await page.goto(link);
  await field(page, 'Also end my API tokens, calendar feeds, sitters’ links, webhooks and notifications').check();
  const password = 'A-wholly-new-one-7';
  await field(page, 'New password').fill(password);
  await field(page, FIELD.confirmPassword).fill(password);
  await button(page, 'Reset password').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await signIn(page, { email: account.email, password });
  await expect(page).toHaveURL('/dashboard');
  const tokens = await page.request.post('/graphql', {
    headers: { Authorization: `Bearer ${await storedToken(page)}` },
    data: { query: '{ apiTokens { id } }' },
  });
  expect(await tokens.json()).toEqual({ data: { apiTokens: [] } });
});
