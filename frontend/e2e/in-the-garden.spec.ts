import QRCode from 'qrcode';
import { newAccount } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { addFakeCamera, holdUp } from './support/camera';
import { addPots, bar, entries, isSnapshotKept } from './support/offline';
import { photoFile } from './support/photos';
import { button, field, heading, logOut, signIn } from './support/screens';
import { expect, test } from './support/test';

test('a scan and a tap log a watering, even from a label with an old host name @phone', async ({ page, gardener }) => {
  const [fig] = await addPots(gardener, ['Fig']);
  await addFakeCamera(page);
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Scan', exact: true }).click();
  await holdUp(page, 'https://elsewhere.example/login');
  await expect(page.getByRole('alert')).toHaveText('That is not a Sprigbook label.');
  await expectAccessible(page);

  await holdUp(page, `http://old-laptop.example:4000/plant/${fig.qrCodeId}`);
  await expect(heading(page, 'Fig')).toBeVisible();
  await button(page, 'Water').click();
  await expect.poll(() => entries(gardener)).toBe(1);
});

test('a run waters each pot once, by camera, photo or number, and moves them', async ({ page, gardener }) => {
  const [fig, fern] = await addPots(gardener, ['Fig', 'Fern', 'Flax']);
  await gardener.graphql('mutation { createLocation(input: { name: "Porch" }) { id } }');
  await addFakeCamera(page);
  await page.goto('/scan');
  await button(page, 'Water each').click();
  await holdUp(page, fig.publicUrl);
  await expect(heading(page, '1 pot done')).toBeVisible();
  const photo = { name: 'label.png', mimeType: 'image/png', buffer: await QRCode.toBuffer(fern.publicUrl) };
  await field(page, 'Photo of a label').setInputFiles(photo);
  await expect(heading(page, '2 pots done')).toBeVisible();
  for (const number of ['1', '3']) {
    await field(page, 'Plant number').fill(number);
    await page.keyboard.press('Enter');
    await expect(field(page, 'Plant number')).toHaveValue('');
  }
  await expect(heading(page, '3 pots done')).toBeVisible();
  await button(page, 'Undo').first().click();
  await expect.poll(() => entries(gardener)).toBe(2);

  await button(page, 'Move each').click();
  await field(page, 'Move to').click();
  await page.getByRole('option', { name: 'Porch' }).click();
  await holdUp(page, fern.publicUrl);
  await expect(page.getByRole('listitem').filter({ hasText: 'Fern' }).getByText('Moved to Porch')).toBeVisible();
  const { plant } = await gardener.graphql(`{ plant(id: "${fern.id}") { location { name } } }`);
  expect(plant.location).toEqual({ name: 'Porch' });
});

test.describe('with no signal', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the collection, Today and labels open, and care is sent exactly once though a reply is lost', async ({
    page,
    context,
    gardener,
  }) => {
    test.slow();
    const pots = await addPots(gardener, ['Fig', 'Fern', 'Flax']);
    const plantIds = JSON.stringify(pots.map(({ id }: { id: string }) => id));
    await gardener.graphql(
      `mutation { scheduleCare(input: { plantIds: ${plantIds}, kind: WATER, everyDays: 7, firstDueOn: "2024-06-01" }) { id } }`,
    );
    const place = async (input: object) =>
      (
        await gardener.graphql('mutation ($input: CreateLocationInput!) { createLocation(input: $input) { id } }', {
          input,
        })
      ).createLocation.id;
    const house = await place({ name: 'House' });
    const sill = await place({ name: 'Sill', parentId: house });
    await gardener.graphql(`mutation { updatePlant(id: "${pots[2].id}", input: { locationId: "${sill}" }) { id } }`);
    await page.goto('/dashboard');
    await expect.poll(() => isSnapshotKept(page), { timeout: 90_000 }).toBe(true);
    await expect(page.getByRole('region', { name: 'Today' })).toContainText('Flax');

    await context.setOffline(true);
    await page.reload();
    await expect(page.getByRole('region', { name: 'Today' })).toContainText('Flax');
    await page.goto('/plants?q=fern');
    await expect(page.getByRole('article')).toHaveText([/Fern/]);
    await page.goto(`/plants?locationId=${house}`);
    await expect(page.getByRole('article')).toHaveText([/Flax/]);
    for (const [index, { publicUrl }] of pots.entries()) {
      await page.goto(publicUrl);
      await button(page, 'Water').click();
      await expect(bar(page)).toContainText(`${index + 1} waiting`);
    }
    await page.goto('/dashboard');
    await expect(bar(page)).toContainText('3 waiting');
    await expect(page.getByRole('region', { name: 'Today' })).not.toContainText('Flax');
    expect(await entries(gardener)).toBe(0);

    await page.goto(`/plants/${pots[0].id}`);
    await page.locator('input[accept^=image][multiple]').setInputFiles(await photoFile('2024:05:01'));
    await button(bar(page), '4 waiting').click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    // Behind the dialog it counts as hidden.
    await expect(bar(page)).toBeVisible();

    let repliesLost = 0;
    await context.route('**/graphql', async (route) => {
      if (repliesLost > 0 || !route.request().postData()?.includes('SendCare')) return route.fallback();
      repliesLost += 1;
      await route.fetch();
      await route.abort();
    });
    await context.setOffline(false);
    await expect(bar(page)).toBeHidden({ timeout: 30_000 });
    expect([repliesLost, await entries(gardener)]).toEqual([1, 3]);
    await expect(page.getByRole('list', { name: 'Photo timeline' }).locator('img')).toHaveJSProperty(
      'naturalWidth',
      300,
    );
  });
});

test('unsent work outlasts an expired session, waits for the same user, and logout warns of it', async ({
  page,
  server,
  gardener,
}) => {
  const [fig] = await addPots(gardener, ['Fig']);
  const cutOff = () =>
    page.route('**/graphql', (route) =>
      route.request().postData()?.includes('SendCare') ? route.abort() : route.fallback(),
    );
  await page.goto(`/plants/${fig.id}`);
  await cutOff();
  await button(page, 'Water').click();
  await expect(bar(page)).toContainText('1 waiting');
  await logOut(page);
  await button(page.getByRole('dialog', { name: 'Log out and lose what is unsent?' }), 'Cancel').click();

  await gardener.graphql('mutation { logout }');
  await page.unrouteAll();
  await expect(page).toHaveURL(/\/login$/);
  await signIn(page, await newAccount(server));
  await expect(heading(page, 'Plant not found')).toBeVisible();
  await expect(bar(page)).toBeHidden();
  await logOut(page);

  await signIn(page, gardener);
  await expect(page.getByText('Sent 1 waiting item')).toBeVisible();
  await page.goto(`/plants/${fig.id}`);
  await expect(page.getByRole('region', { name: 'Journal' }).getByText('Watered', { exact: true })).toHaveCount(1);
});
