import type { Browser, Page } from '@playwright/test';
import { type Account, addPlant, newAccount } from './support/accounts.mjs';
import { button, field, heading, rowAction, signIn } from './support/screens';
import { expect, storeToken, test } from './support/test';

async function pageOf(browser: Browser, baseURL: string, { token }: Account): Promise<Page> {
  const page = await (await browser.newContext({ baseURL })).newPage();
  await storeToken(page, token);
  return page;
}

test('an editor waters a plant and the owner sees it; a viewer is offered nothing; a removed member is out', async ({
  page,
  browser,
  server,
  gardener,
}) => {
  const plant = await addPlant(gardener, { displayName: 'Shared fig' });
  await gardener.graphql(
    `mutation { scheduleCare(input: { plantIds: ["${plant.id}"], kind: WATER, everyDays: 7, firstDueOn: "2024-06-01" }) { id } }`,
  );
  await gardener.graphql('mutation { createSource(input: { name: "Hollow Lane" }) { id } }');
  await page.goto('/sharing');
  await button(page, 'New editor link').click();
  const link = await page.getByLabel(/^Editor link/).inputValue();

  const member = await newAccount(server);
  const theirs = await pageOf(browser, server.url, member);
  await theirs.goto(link);
  await button(theirs, 'Join').click();
  await expect(theirs.getByRole('complementary', { name: 'Collection' })).toContainText(
    `${gardener.username}'s gardenEditor`,
  );
  await expect(theirs.getByRole('main')).toContainText(`${gardener.username}'s garden ·`);
  await theirs.goto(`/plants/${plant.id}`);
  await theirs
    .getByRole('button', { name: /^Water/ })
    .first()
    .click();
  await expect(theirs.getByRole('button', { name: 'Undo' })).toBeVisible();

  await page.goto(`/plants/${plant.id}`);
  await expect(page.getByRole('region', { name: 'Journal' })).toContainText(member.username);
  expect((await gardener.graphql('{ tasks(dueBy: "2025-01-01") { total } }')).tasks.total).toBe(0);

  await page.goto('/sharing');
  await rowAction(page, member.username, 'Make viewer');
  await expect(page.getByText(`Viewer · ${member.username}`)).toBeVisible();
  const writing =
    /^(Add|Edit|Delete|Water|Feed|Done|Snooze|Skip(?! to content)|Log|Schedule|Propagate|Make|New|Take|Import|Actions)\b/;
  for (const [path, shown] of [
    [`/plants/${plant.id}`, 'Journal'],
    ['/sources', 'Hollow Lane'],
    ['/dashboard', 'Recently added'],
    ['/plants/add', 'My Plants'],
  ] as const) {
    await theirs.goto(path);
    await expect(heading(theirs, shown)).toBeVisible();
    await expect(theirs.getByRole('complementary', { name: 'Collection' })).toContainText('Viewer');
    await expect(
      theirs.getByRole('button', { name: writing }).or(theirs.getByRole('link', { name: writing })),
    ).toHaveCount(0);
  }

  await rowAction(page, member.username, 'Remove');
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByText(`${member.username} removed`)).toBeVisible();
  await theirs.reload();
  await expect(theirs.getByRole('link', { name: 'Add your first plant' })).toBeVisible();
  await theirs.context().close();
});

test('a gift label is scanned, claimed after signing in, and then opens the new plant', async ({
  page,
  browser,
  server,
  gardener,
}) => {
  const plant = await addPlant(gardener, { displayName: 'Old fig', plantedDate: '2019-04-01', notes: 'MARKER' });
  await page.goto(`/plants/${plant.id}`);
  await button(page, 'Make a gift label').click();
  const label = await page
    .getByRole('dialog')
    .getByRole('link', { name: /\/plant\// })
    .innerText();

  const theirs = await (await browser.newContext({ locale: 'en-GB' })).newPage();
  await theirs.goto(label);
  await theirs.getByRole('link', { name: 'Take it into my collection' }).click();
  await signIn(theirs, await newAccount(server));
  await button(theirs, 'Add to my plants').click();
  await expect(theirs.getByRole('region', { name: 'From other gardens' })).toContainText(
    /Old fig.*planted 1 Apr\w* 2019/,
  );
  await expect(theirs.getByText('MARKER')).toHaveCount(0);

  const received = theirs.url();
  await theirs.goto(label);
  await expect(theirs).toHaveURL(received);
  await theirs.context().close();
});

test('the garden page is turned on and searched', async ({ page, gardener }) => {
  for (const displayName of ['Épinard', 'Fig']) await addPlant(gardener, { displayName });
  await page.goto('/sharing');
  await field(page, 'Public garden page').click();
  await page.goto(await page.getByRole('link', { name: /\/garden\// }).innerText());
  await field(page, 'Search this garden').fill('epinard');
  await button(page, 'Search').click();
  await expect(page.getByRole('listitem')).toHaveText([/Épinard/]);
});

test('a token is shown once and revoked, and GraphiQL runs a query from this origin alone', async ({
  page,
  gardener,
}) => {
  await addPlant(gardener, { displayName: 'Queried quince' });
  await page.goto('/profile');
  await button(page, 'New token').click();
  await field(page, 'What it is for').fill('Sensor');
  await button(page, 'Create token').click();
  await expect(field(page, 'Token')).toHaveValue(/^sprig_/);
  await button(page, 'Done').click();
  await rowAction(page, 'Sensor', 'Revoke');
  await expect(page.getByText('Token revoked')).toBeVisible();

  await page.goto('/graphql');
  // The editors are fetched after the button is shown, and until both have arrived it does nothing.
  await expect(page.getByRole('region', { name: 'Query Editor' })).toContainText('displayName');
  await expect(page.getByRole('region', { name: 'Result Window' }).locator('.CodeMirror')).toBeAttached();
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await expect(page.getByText('"Queried quince"')).toBeVisible();
});

test('an administrator downloads a backup', async ({ page, admin }) => {
  await page.goto('/admin/backup');
  await expect(page.getByText(admin.username).first()).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download backup').click()]);
  expect(download.suggestedFilename()).toMatch(/^sprigbook-backup-.*\.zip$/);
});

test('an administrator backs up now, and is warned that the backups share the disk', async ({ page, admin }) => {
  await page.goto('/admin/backup');
  await expect(page.getByText('These backups are on the same disk as the data')).toBeVisible();
  await button(page, 'Back up now').click();
  await expect(page.getByText(/\), verified$/)).toBeVisible({ timeout: 60_000 });
  await expect(button(page, 'Back up now')).toBeEnabled({ timeout: 60_000 });
  const { backupStatus } = await admin.graphql('{ backupStatus { lastGood { name } } }');
  await expect(page.getByText(backupStatus.lastGood.name)).toBeVisible();
});

test('a used link to join leads on @phone', async ({ page, server, gardener }) => {
  const owner = await newAccount(server);
  const { code } = (await owner.graphql('mutation { inviteMember(role: VIEWER) { code } }')).inviteMember;
  await gardener.graphql(`mutation { joinCollection(code: "${code}") { id } }`);
  await page.goto(`/join/${code}`);
  await page.getByRole('link', { name: 'Go to the dashboard' }).click();
  await expect(page.getByRole('complementary', { name: 'Collection' })).toBeVisible();
});

test('a giver sees that the gift label is chosen for printing, and is not offered it @phone', async ({
  page,
  gardener,
}) => {
  const plant = await addPlant(gardener, { displayName: 'Old fig' });
  const { createGift } = await gardener.graphql(`mutation { createGift(plantId: "${plant.id}") { id publicUrl } }`);
  await page.goto(`/labels?gifts=${createGift.id}`);
  await expect(page.getByRole('region', { name: 'What to print' })).toContainText('1 gift label chosen');

  await page.goto(createGift.publicUrl);
  await expect(heading(page, `A gift from ${gardener.username}'s garden`)).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Add to my plants|Take it)/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Open the plant that it is from' }).click();
  await expect(page).toHaveURL(`/plants/${plant.id}`);
});

test("a private collection's label offers sign-in, and then opens its plant @phone", async ({ page, account }) => {
  const plant = await addPlant(account, { displayName: 'Hidden fig' });
  await account.graphql('mutation { updateCollection(input: { isPrivate: true }) { id } }');
  const { publicUrl } = (await account.graphql(`{ plant(id: "${plant.id}") { publicUrl } }`)).plant;
  await page.goto(publicUrl);
  await page.getByRole('link', { name: 'Sign in, if it is yours' }).click();
  await signIn(page, account);
  await expect(page).toHaveURL(`/plants/${plant.id}`);
  await expect(page.getByRole('region', { name: 'QR code' })).toContainText('The collection is private');
});
