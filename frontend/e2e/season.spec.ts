import type { Locator } from '@playwright/test';
import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { storedPlant } from './support/garden';
import { button, field, heading, showNavigation } from './support/screens';
import { expect, test } from './support/test';

test.use({ locale: 'en-GB' });

const dayIn = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const shown = (days: number): string =>
  new Date(dayIn(days)).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
/** Whatever the day on which this runs, the last frost is this far off. */
const frostsIn = (days: number): string =>
  `mutation { updateCollection(input: { lastFrost: "${dayIn(days).slice(5)}", firstFrost: "${dayIn(days + 180).slice(5)}" }) { id } }`;

const CROPS =
  `Basil, Beetroot, Broad bean, Broccoli, Cabbage, Carrot, Cauliflower, Celery, Chives, Coriander, Courgette, Cucumber,
  Dill, Fennel, Kale, Kohlrabi, Leek, Lettuce, Onion, Parsley, Parsnip, Pea, Pumpkin, Radish, Rocket, Runner bean, Spinach,
  Sunflower, Tomato, Turnip`.split(/,\s+/);

test('120 packets, two frosts and eight beds give a plan of 30 crops at three taps a crop @both', async ({
  page,
  gardener,
}) => {
  const rows = CROPS.flatMap((crop) =>
    ['Early', 'Late', 'Giant', 'Dwarf'].map((kind) => `${crop} ${kind},${crop},2024,2099,200`),
  );
  const buffer = Buffer.from(['Name,Crop,Year,Sow by,Stock', ...rows].join('\n'));
  const beds = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (bed) => `b${bed}: createLocation(input: { name: "Bed ${bed}", isBed: true }) { id }`,
  );
  await gardener.graphql(`mutation { ${beds.join(' ')} }`);
  await gardener.graphql(frostsIn(56));
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'seeds.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Import').click();
  await page.getByRole('link', { name: 'See my plants' }).click();
  await page.getByRole('link', { name: '120 packets' }).click();
  await page.getByRole('tab', { name: 'Plan' }).click();

  let taps = 0;
  const tap = (target: Locator): Promise<void> => target.click().then(() => void taps++);
  await tap(button(page, 'Add packets'));
  for (const [at, crop] of CROPS.entries()) {
    // By its label, since a search by role is slow among 120 rows.
    const row = page.locator(`[aria-label="${crop} Early"]`);
    await tap(row.locator('[type=checkbox]'));
    // The others go in the bed that was chosen last.
    if (at % 4 > 0) continue;
    await tap(row.locator('[role=combobox]'));
    await tap(page.locator('[role=option]', { hasText: `Bed ${1 + at / 4}` }));
  }
  await tap(page.getByText('Add 30 to the plan'));
  expect(taps).toBeLessThanOrEqual(3 * CROPS.length);
  await button(page, 'By bed').click();
  await expect(heading(page, 'Bed 8')).toBeVisible();
  await expect(page.getByRole('link', { name: /Early.*Sow/ })).toHaveCount(30);

  await page.goto('/dashboard');
  await expect(page.getByRole('list', { name: 'The collection in figures' })).toContainText('0 Plants120 Packets');
  await button(page.getByRole('group', { name: 'Bed 8' }), 'Done: Sow Tomato Early indoors').click();
  await button(page, 'Print labels').click();
  await expect(page.getByRole('tab', { name: 'Plants (1)' })).toBeVisible();
});

test('lettuce every three weeks, sown five days late, moves only its own steps @both', async ({ page, gardener }) => {
  await gardener.graphql(frostsIn(30));
  const [variety] = (await gardener.graphql('{ varieties(search: "Lettuce", limit: 1) { items { id } } }')).varieties
    .items;
  const packet = await addPlant(gardener, {
    displayName: 'Lettuce',
    status: 'SEED',
    plantVarietyId: variety.id,
    seedStock: '50',
  });
  await page.goto(`/plants/${packet.id}`);
  await button(page, 'Plan a sowing').click();
  await field(page, 'Sow on').fill(dayIn(-5));
  await button(page, 'Save').click();
  await page.getByRole('link', { name: /^Planned for/ }).click();
  await button(page, 'Repeat').click();
  await field(page, 'More sowings').fill('2');
  await button(page, 'Save').click();
  await expect(page.getByText('Planned 2 sowings')).toBeVisible();

  await button(page, 'Done: Sow Lettuce indoors').click();
  await expect(page.getByRole('region', { name: 'Steps' })).toContainText(`5 days late`);
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('42 seeds');
  await page.getByRole('main').getByRole('link', { name: 'Plan', exact: true }).click();
  const days = (sow: number): string =>
    `Sow indoors ${shown(sow)} · Plant out ${shown(sow + 28)} · Harvest ${shown(sow + 83)}`;
  const { gardenTasks } = await gardener.graphql('{ gardenTasks { items { dueOn } } }');
  expect(gardenTasks.items).toEqual([16, 28, 37, 44, 65, 83, 99, 120].map((after) => ({ dueOn: dayIn(after) })));
  await expect(page.getByRole('link', { name: /^Lettuce/ }).first()).toContainText(`✓ ${days(0)}`);

  await gardener.graphql(frostsIn(37));
  await page.reload();
  await button(page, 'Move with the frosts').click();
  await expect(page.getByRole('link', { name: /^Lettuce/ }).first()).toContainText(`Plant out ${shown(35)}`);
  await expectAccessible(page);
});

test("a windowsill has no seed box until seed is saved, and a packet's task sows from its stock @phone", async ({
  page,
  gardener,
}) => {
  const chilli = await addPlant(gardener, { displayName: 'Chilli' });
  await page.goto(`/plants/${chilli.id}`);
  await showNavigation(page);
  await expect(page.getByRole('link', { name: 'Calendar' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Seed box' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Record more').click();
  await page.getByRole('menuitem', { name: 'Save seed' }).click();
  await field(page, 'Seed stock').fill('30');
  await button(page, 'Save').click();
  await showNavigation(page);
  await page.getByRole('link', { name: 'Seed box' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Chilli' })).toContainText('30 seeds');
  await expectAccessible(page);

  const [{ id }] = (await gardener.graphql(`{ plant(id: "${chilli.id}") { children { items { id } } } }`)).plant
    .children.items;
  await gardener.graphql(
    `mutation { scheduleCare(input: { plantIds: ["${id}"], kind: SOW, firstDueOn: "${dayIn(-1)}" }) { id } }`,
  );
  await page.goto('/dashboard');
  await button(page, 'Done: Sow, Chilli').click();
  await field(page, 'New plants').fill('4');
  await button(page, 'Add plants').click();
  await expect(button(page, 'Done: Sow, Chilli')).toBeHidden();
  await expect
    .poll(() => storedPlant(gardener, id, 'seedStock childCount'))
    .toEqual({ seedStock: '26', childCount: 4 });
  await button(page, 'Undo').click();
  await expect(button(page, 'Done: Sow, Chilli')).toBeVisible();
  expect(await storedPlant(gardener, id, 'seedStock childCount')).toEqual({ seedStock: '30', childCount: 0 });
});
