import { expectAccessible } from './support/axe';
import { test as badTest } from './support/badProxy';
import { expect, test } from './support/test';

test(
  'doubtful names are settled in an import, and the rest tidied later',
  { tag: '@both' },
  async ({ page, gardener }) => {
    const rows = ['Ficus lyratta,Unknown', 'Ficus lyratta,Unknown', 'Monsterra deliciosa,Unkown', 'Beans,Market'];
    const buffer = Buffer.from(['Name,Source', ...rows].join('\n'));
    await page.goto('/import');
    await page.locator('input[type=file]').setInputFiles({ name: 'plants.csv', mimeType: 'text/csv', buffer });
    const fig = page
      .getByRole('group', { name: 'Ficus lyratta 2 plants' })
      .getByRole('button', { name: /^Ficus lyrata/ });
    await fig.click();
    await expect(fig).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByRole('row', { name: /Ficus lyratta.*Ficus lyrata.*Matched/ })).toHaveCount(2);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Import/ }).click();

    await page.getByRole('link', { name: 'Tidy names' }).click();
    await page
      .getByRole('group', { name: /^Beans/ })
      .getByRole('button', { name: 'Leave as it is' })
      .click();
    await page.getByRole('button', { name: 'Accept all (1)' }).click();
    await page.getByRole('button', { name: 'Unknown · 2 plants' }).click();
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
    await expect(page.getByText('There is nothing to tidy.')).toBeVisible();

    const { plants } = await gardener.graphql(
      '{ plants(sort: { by: NUMBER }) { items { variety { botanicalName } } } }',
    );
    expect(plants.items).toEqual([
      ...['Ficus lyrata', 'Ficus lyrata', 'Monstera deliciosa'].map((botanicalName) => ({
        variety: { botanicalName },
      })),
      { variety: null },
    ]);
  },
);

test('the variety dialog takes a whole name apart', async ({ page, gardener: _ }) => {
  await page.goto('/plants/add');
  await page.getByRole('combobox', { name: 'Plant variety' }).fill("Tomato 'Odd Sock'");
  await page.getByText('Add new variety').click();
  await page.getByRole('button', { name: /Start from this name/ }).click();
  await expect(page.getByRole('textbox', { name: 'Species', exact: true })).toHaveValue('lycopersicum');
  await expect(page.getByRole('textbox', { name: 'Cultivar name' })).toHaveValue('Odd Sock');
});

badTest(
  'tidying holds up when a reply is lost, and when someone else has answered first',
  async ({ page, gardener, network }) => {
    for (const displayName of ['Ficus lyratta', 'Monsterra deliciosa'])
      await gardener.graphql(`mutation { createPlant(input: { displayName: "${displayName}" }) { id } }`);
    await page.goto('/tidy');
    const choice = (name: RegExp) => page.getByRole('button', { name });
    await expect(choice(/^Ficus lyrata/)).toBeVisible();

    network.losesRepliesTo = 'AnswerNames';
    await choice(/^Ficus lyrata/).click();
    await expect.poll(() => network.repliesLost).toBeGreaterThan(0);
    network.losesRepliesTo = undefined;
    await gardener.graphql(`mutation { answerNames(input: { mendsPlants: true, answers: [{ text: "Monsterra deliciosa",
    name: { genus: "Monstera", species: "adansonii", commonName: "Monkey mask" } }] }) }`);
    await choice(/^Accept all/).dblclick();
    await expect(page.getByText('There is nothing to tidy.')).toBeVisible();

    const { plants } = await gardener.graphql(
      '{ plants(sort: { by: NUMBER }) { items { version variety { botanicalName } } } }',
    );
    expect(plants.items).toEqual(
      ['Ficus lyrata', 'Monstera adansonii'].map((botanicalName) => ({ version: 2, variety: { botanicalName } })),
    );
  },
);
