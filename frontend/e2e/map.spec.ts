import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { choose, pick, storedPlant } from './support/garden';
import { button, field, heading } from './support/screens';
import { expect, test } from './support/test';

const addLocation = async (gardener: Parameters<typeof addPlant>[0], input: string): Promise<string> =>
  (await gardener.graphql(`mutation { createLocation(input: { ${input} }) { id } }`)).createLocation.id;

test('a bed is drawn by tap and a plant pinned by keyboard, and a search lights them up @both', async ({
  page,
  context,
  gardener,
}) => {
  const locationId = await addLocation(gardener, 'name: "<b>Border", isBed: true, lengthCm: 800, widthCm: 300');
  const fig = await addPlant(gardener, { displayName: 'Fig', locationId });
  await page.goto('/map');
  await pick(page, 'Location', 'Border', /Border/);
  await button(page, 'Put it on the map').click();
  const map = page.getByRole('application', { name: 'Map' });
  const box = (await map.boundingBox())!;
  await map.click({ position: { x: box.width * 0.4, y: box.height * 0.35 } });
  await button(page, 'Save').click();
  await expect(map.getByText('<b>Border')).toBeVisible();

  await page.goto(`/plants/${fig.id}`);
  await page.getByRole('link', { name: 'Show on the map' }).click();
  await button(page, 'Put it on the map').press('Enter');
  await expect(button(page, 'Move it')).toBeFocused();
  await page.keyboard.press('Shift+ArrowRight');
  await button(page, 'Save').press('Enter');
  await expect(button(page, 'Move')).toBeVisible();
  const { position } = (await storedPlant(gardener, fig.id, 'position { pin { x y } }')) as {
    position: { pin: { x: number; y: number } };
  };
  expect(position.pin.x).toBeGreaterThan(0.52);
  expect(position.pin.y).toBeCloseTo(0.5, 1);

  await field(page, 'Search plants').fill('oak');
  await expect(page.getByText('No pin matches')).toBeVisible();
  await field(page, 'Search plants').fill('fig');
  await expect(page.getByText('1 pin matches · <b>Border (1)')).toBeVisible();
  await expect(map.locator('.lit')).toHaveCount(2);
  await expectAccessible(page);

  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: -41.25, longitude: 174.5, accuracy: 6 });
  await page.getByRole('link', { name: 'Open' }).click();
  await button(page, 'Position').click();
  await button(page, 'Use where I am standing').click();
  await expect(page.getByText('accurate to about 6 m')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('-41.25, 174.5')).toBeVisible();
});

test('a corner that is let go beyond the edge moves no other corner', async ({ page, gardener }) => {
  await addLocation(gardener, 'name: "Border"');
  await gardener.graphql('mutation { updateMap(input: { widthMetres: 20, lengthMetres: 8 }) { widthMetres } }');
  await page.goto('/map');
  await pick(page, 'Location', 'Border', /Border/);
  await button(page, 'Put it on the map').click();
  const box = (await page.getByRole('application', { name: 'Map' }).boundingBox())!;
  await button(page, 'Corner 3').hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.8, box.y + box.height - 3, { steps: 4 });
  // The handle stays behind at the edge, so the button is let go over the map itself.
  await expect
    .poll(async () => (await button(page, 'Corner 3').boundingBox())!.y)
    .toBeLessThan(box.y + box.height - 50);
  await page.mouse.up();
  await button(page, 'Save').click();
  await expect(button(page, 'Move')).toBeVisible();
  const { gardenMap } = await gardener.graphql('{ gardenMap { shapes { corners { x y } } } }');
  expect(gardenMap.shapes[0].corners[0]).toEqual({ x: expect.closeTo(0.4, 1), y: expect.closeTo(0.4, 1) });
});

test('a stock-take is walked with no signal, and then applied @phone', async ({ page, context, gardener }) => {
  const house = await addLocation(gardener, 'name: "House"');
  const east = await addLocation(gardener, `name: "East", parentId: "${house}"`);
  const west = await addLocation(gardener, `name: "West", parentId: "${house}"`);
  const plants = [];
  for (const [displayName, locationId] of Object.entries({ Fig: east, Ivy: east, Oak: west, Yew: west }))
    plants.push(await addPlant(gardener, { displayName, locationId }));

  await page.goto('/locations');
  await page.getByRole('link', { name: 'Stock-takes' }).click();
  await button(page, 'Take stock').click();
  await pick(page, 'Location', 'House', /^House$/);
  await button(page, 'Start').click();
  await expect(heading(page, 'Stock-take of House')).toBeVisible();

  await context.setOffline(true);
  await choose(page, 'Where you are', 'House › East');
  await page.getByRole('checkbox', { name: /Fig/ }).check();
  await button(page, 'Scan labels or type numbers').click();
  await field(page, 'Plant number').fill('3');
  await button(page, 'Find').click();
  await button(page, 'The other one is missing').click();
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('Found1Found elsewhere1Missing1Not yet checked1');
  await expect(button(page, 'Finish and apply')).toBeDisabled();
  await expectAccessible(page);

  await context.setOffline(false);
  await button(page, 'Finish and apply').click();
  await button(page, 'Apply').click();
  await expect(page.getByText(/^Finished on/)).toBeVisible();
  expect(await Promise.all(plants.map(({ id }) => storedPlant(gardener, id, 'status locationId')))).toEqual([
    { status: 'GROWING', locationId: east },
    { status: 'MISSING', locationId: east },
    { status: 'GROWING', locationId: east },
    { status: 'GROWING', locationId: west },
  ]);
});
