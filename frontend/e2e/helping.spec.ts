import { type Account, addPlant, graphqlAt, newAccount, register } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { choose, pick } from './support/garden';
import { entries } from './support/offline';
import { button, field, heading, rowAction } from './support/screens';
import { startClockedServer } from './support/server.mjs';
import { expect, storeToken, test } from './support/test';

/** Plants in a new location, each to be watered from today on. */
async function addThirsty(gardener: Account, place: string, names: string[], everyDays = 3) {
  const { createLocation } = await gardener.graphql(`mutation { createLocation(input: { name: "${place}" }) { id } }`);
  const plantIds = [];
  for (const displayName of names) {
    plantIds.push((await addPlant(gardener, { displayName, locationId: createLocation.id })).id);
  }
  await gardener.graphql('mutation ($input: ScheduleCareInput!) { scheduleCare(input: $input) { id } }', {
    input: { plantIds, kind: 'WATER', everyDays, note: 'From below' },
  });
  return plantIds;
}

test('a sitter waters for a week from a phone, and then the link is dead @phone', async ({ page, context }) => {
  const server = await startClockedServer();
  try {
    const gardener = await register(server.url, server.inviteUrl);
    await addThirsty(gardener, 'Kitchen', ['Basil', 'Fern']);
    await addThirsty(gardener, 'Study', ['Cactus']);
    await storeToken(page, gardener.token, server.url);
    await page.goto(`${server.url}/sharing`);
    await button(page, 'New sitter’s link').click();
    await field(page, 'Sitter’s name').fill('Sam');
    await field(page, 'Only some locations').check();
    await pick(page, 'Add a location', 'Kit', 'Kitchen');
    await expectAccessible(page, 'the form for a link');
    await button(page, 'Make link').click();
    const link = await field(page, 'Sitter’s link').inputValue();

    const phone = await context.newPage();
    const progress = phone.getByRole('status');
    await phone.goto(link);
    await expect(phone.getByRole('listitem')).toHaveText([/Basil.*From below/s, /Fern/]);
    await button(phone, 'Done: Water, Fern').dblclick();
    await expect(progress).toContainText('1 thing to do');
    await expectAccessible(phone, 'the sitter’s page');
    await button(phone, 'Undo: Water, Fern').click();
    await expect(progress).toContainText('2 things to do');

    await field(phone, `Message to ${gardener.username}`).fill('The fern is pale');
    await phone.route(link, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(phone, 'Send').click();
    await expect(phone.getByRole('alert')).toContainText('Check your signal');
    await button(phone, 'Send').click();
    await expect(phone.locator('#sent li')).toHaveText([/The fern is pale/]);
    await page.goto(`${server.url}/dashboard`);
    const messages = page.getByRole('list', { name: 'Messages from sitters' });
    await expect(messages).toContainText('The fern is pale');
    await button(messages, 'Mark as read').click();
    await expect(messages).toBeHidden();
    await page.close();

    await phone.goto(`${link}/sheet`);
    await expect(phone.getByRole('img', { name: 'Due' })).toHaveCount(6);
    await expectAccessible(phone, 'the tick-sheet');
    await phone.goto(link);
    for (let day = 0; day < 7; day++) {
      if (day % 3 === 0) await button(phone, 'Water all 2').click();
      await expect(progress).toContainText(day % 3 === 0 ? 'All done for today' : 'Nothing is due today');
      await server.nextDay();
      // The page is never closed: it comes to the front again the next morning.
      const answered = phone.waitForResponse(link);
      await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await answered;
    }
    await expect(heading(phone, 'This link has ended')).toBeVisible();

    const { email, password } = gardener;
    const signingIn = 'mutation ($input: LoginInput!) { login(input: $input) { sessionToken } }';
    const { login } = await graphqlAt(server.url)(signingIn, { input: { email, password } });
    const { journal } = await graphqlAt(
      server.url,
      login.sessionToken,
    )('{ journal(kinds: [WATER]) { items { authorName } } }');
    expect(journal.items).toEqual(Array(6).fill({ authorName: 'Sam' }));
  } finally {
    await server.stop();
  }
});

test('a carer starts in the garden that they help in, waters what is theirs with no signal, and is offered no more', async ({
  page,
  context,
  server,
  gardener,
}) => {
  const [fern] = await addThirsty(gardener, 'Kitchen', ['Fern']);
  await addThirsty(gardener, 'Study', ['Cactus']);
  await gardener.graphql(`mutation { logCare(input: { plantIds: ["${fern}"], kind: FEED }) { id } }`);
  const carer = await newAccount(server);
  await page.goto('/sharing');
  await button(page, 'New carer link').click();
  const code = (await page.getByLabel(/^Carer link/).inputValue()).split('/').at(-1);
  await carer.graphql(`mutation { joinCollection(code: "${code}") { id } }`);
  await page.goto('/locations');
  await rowAction(page, 'Kitchen', 'Assign to a member');
  await choose(page, 'Assigned to', carer.username);
  await button(page, 'Save').click();
  await expect(page.getByText(`1 plant · ${carer.username}`)).toBeVisible();

  await storeToken(page, carer.token);
  await page.goto('/dashboard');
  const switcher = page.getByRole('complementary', { name: 'Collection' });
  await expect(switcher).toContainText('Carer');
  await button(page, 'Only mine').click();
  await expect(page.getByRole('region', { name: 'Today' }).getByRole('listitem')).toHaveText([/Fern/]);
  await context.setOffline(true);
  await page.getByRole('button', { name: /^Done: Water.*Fern/ }).click();
  await expect(page.getByText('None of today’s tasks is assigned to you.')).toBeVisible();
  await context.setOffline(false);
  await expect.poll(() => entries(gardener)).toBe(1);

  const editing =
    /^(Add (plant|schedule|a location|source)|Edit|Delete|Propagate|Make|New|Import|Move|Actions for (the|Fed|Kitchen))\b/i;
  for (const [path, shown] of [
    ['/locations', 'Kitchen'],
    ['/sharing', 'Members'],
    ['/scan', 'Water each'],
    [`/plants/${fern}`, 'Watered'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(shown);
    await expect(page.getByRole('button', { name: editing }).or(page.getByRole('link', { name: editing }))).toHaveCount(
      0,
    );
  }
  await page.getByRole('button', { name: /^Actions for Watered/ }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Delete']);
  await page.keyboard.press('Escape');

  await switcher.getByRole('button').click();
  await page.getByRole('menuitem', { name: carer.username }).click();
  await expect(switcher).toContainText('Owner');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Add your first plant' })).toBeVisible();
  await expect(switcher).toContainText('Owner');
});
