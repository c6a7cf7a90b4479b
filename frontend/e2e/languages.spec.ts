import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { addPlant, graphqlAt, PASSWORD } from './support/accounts.mjs';
import { settle } from './support/axe';
import { weighScripts } from './support/browser.mjs';
import { LANGUAGES, translator } from './support/catalogue';
import { everyScreen, plantFullGarden } from './support/fullGarden';
import { choose } from './support/garden';
import { isSnapshotKept } from './support/offline';
import { button, field, heading, storedToken } from './support/screens';
import { startServer } from './support/server.mjs';
import { expect, storeToken, test } from './support/test';

const de = translator('de');

test.use({ locale: 'de-DE' });

test('sign up, import, water, print a label and read the daily mail, in German', async ({ page }) => {
  test.slow();
  const inbox: ParsedMail[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => simpleParser(stream, (error, mail) => done(error, void inbox.push(mail))),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const server = await startServer(async () => ({
    SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
  }));
  try {
    await page.goto(server.firstInviteUrl);
    await field(page, de('Username')).fill('robin');
    await field(page, de('Email')).fill('robin@example.com');
    await field(page, de('Password')).fill(PASSWORD);
    await field(page, de('Confirm password')).fill(PASSWORD);
    await button(page, de('Create account')).click();
    await expect(page).toHaveURL(/dashboard/);
    const graphql = graphqlAt(server.url, (await storedToken(page))!);

    await page.goto(`${server.url}/import`);
    const buffer = Buffer.from(
      'Name;Botanischer Name;Standort;Gepflanzt\nFeige;Ficus carica;Küche;14.03.2024\nMinze;;;\n',
      'latin1',
    );
    await page.locator('input[type=file]').setInputFiles({ name: 'Pflanzen.csv', mimeType: 'text/csv', buffer });
    await button(page, de('Import')).click();
    await page.getByRole('link', { name: de('See my plants') }).click();
    await page.getByRole('link', { name: 'Feige', exact: true }).click();
    await expect(page.getByRole('main')).toContainText(/Küche[^]*14\.03\.2024|14\.03\.2024[^]*Küche/);
    await button(page, 'Gießen').click();
    await expect(page.getByRole('region', { name: de('Journal') })).toContainText('Gegossen');

    await page.getByRole('link', { name: de('Print label') }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, de('Download PDF')).click()]);
    expect(execFileSync('pdftotext', [await download.path(), '-']).toString()).toMatch(/Feige[^]*Nr\. /);

    const { plants } = await graphql('{ plants(filter: { search: "Minze" }) { items { id } } }');
    await graphql(
      `mutation { scheduleCare(input: { plantIds: ["${plants.items[0].id}"], kind: WATER, everyDays: 7, firstDueOn: "2024-06-01" }) { id } }`,
    );
    await graphql('mutation { setDailyEmail(hour: 0) { emailHour } }');
    // Jobs run at the start, which is sooner than their next minute.
    await server.restart();
    await expect
      .poll(() => inbox, { timeout: 90_000 })
      .toMatchObject([
        { subject: 'Sprigbook: 1 Aufgabe für heute', text: expect.stringMatching(/- Gießen: Minze .*überfällig/) },
      ]);
  } finally {
    await server.stop();
    smtp.close();
  }
});

test('in German, nothing is clipped or scrolls sideways at 320 px', async ({ page, server, admin }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  for (const address of everyScreen(await plantFullGarden(server.url, admin), admin)) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 }), address).toBeVisible();
    await settle(page);
    const { width, clipped } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      clipped: [...document.querySelectorAll<HTMLElement>('button, a, label, h1, h2, h3, nav span, [role=combobox]')]
        .filter((element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1)
        .flatMap(({ innerText }) => innerText || []),
    }));
    expect.soft({ width, clipped }, address).toEqual({ width: 320, clipped: [] });
  }
});

test('the sign-in page changes the language, and the account overrules it', async ({ page, account }) => {
  await page.goto('/login');
  await field(page, de('Language')).selectOption('Français');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  const fr = translator('fr');
  await field(page, fr('Email')).fill(account.email);
  await field(page, fr('Password')).fill('not the password');
  await button(page, fr('Sign in')).click();
  await expect(page.getByRole('alert')).toContainText('mot de passe');

  await account.graphql('mutation { updateProfile(input: { language: "en" }) { id } }');
  await storeToken(page, account.token);
  await page.goto('/profile');
  await expect(heading(page, 'Your details')).toBeVisible();
  await choose(page, 'Language of the app and of your mail', 'Follow the browser');
  await expect(heading(page, de('Your details'))).toBeVisible();
});

test('a comma starts the decimals, as they are typed and as they are shown', async ({ page, gardener }) => {
  const { id } = await addPlant(gardener, { displayName: 'Bohne' });
  await page.goto(`/plants/${id}`);
  await button(page, de('Add entry')).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Geerntet').click();
  await field(dialog, de('Amount')).fill('1.500');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText(de('Leave out the point, or use a comma for decimals'));
  await field(dialog, de('Amount')).fill('1,5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: de('Journal') })).toContainText('1,5');
  expect((await gardener.graphql('{ journal(kinds: [HARVEST]) { items { amount } } }')).journal.items).toEqual([
    { amount: 1.5 },
  ]);
});

test('each language is fetched alone, and keeps both screens within their limits', async ({
  browser,
  server,
  account,
}) => {
  await plantFullGarden(server.url, account);
  for (const language of LANGUAGES.filter((each) => each !== 'en')) {
    for (const [address, limit] of [
      ['/login', 200_000],
      ['/dashboard', 350_000],
    ] as const) {
      const page = await browser.newPage({ locale: language });
      if (address === '/dashboard') await storeToken(page, account.token, server.url);
      const weight = weighScripts(page);
      const fetched = new Set<string>();
      page.on('request', (request) => fetched.add(/words\.(\w+)\./.exec(request.url())?.[1] ?? language));
      await page.goto(server.url + address);
      await expect(
        address === '/login' ? page.getByRole('heading', { level: 1 }) : page.getByText(/4\skg/).first(),
      ).toBeVisible();
      await settle(page);
      expect(await weight(), `${address} in ${language}`).toBeLessThan(limit);
      expect([...fetched]).toEqual([language]);
      await page.close();
    }
  }
});

test.describe('with no signal', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a screen that was never opened is in German', async ({ page, context, gardener }) => {
    test.slow();
    const { id } = await addPlant(gardener, { displayName: 'Feige' });
    await page.goto('/dashboard');
    await expect.poll(() => isSnapshotKept(page), { timeout: 90_000 }).toBe(true);
    await expect.poll(() => page.evaluate(async () => (await (await caches.open('words')).keys()).length)).toBe(3);
    await context.setOffline(true);
    await page.goto(`/plants/${id}`);
    await expect(button(page, 'Gießen')).toBeVisible();
    await expect(page.getByRole('link', { name: de('Print label') })).toBeVisible();
  });
});
