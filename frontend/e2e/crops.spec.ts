import { addPlant } from './support/accounts.mjs';
import { choose } from './support/garden';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

test("a packet's page takes the frost dates, and a value that overrules the catalogue @phone", async ({
  page,
  gardener,
}) => {
  const [tomato] = (await gardener.graphql('{ varieties(search: "tomato", limit: 1) { items { id } } }')).varieties
    .items;
  const packet = await addPlant(gardener, { displayName: 'Tomatoes', status: 'SEED', plantVarietyId: tomato.id });
  await page.goto(`/plants/${packet.id}`);
  await button(page, 'Give your frost dates to see when to sow').click();
  await choose(page, 'Last frost: month', 'Oct');
  await field(page, 'Last frost: day').fill('32');
  await button(page, 'Save').click();
  await expect(page.getByText('Choose a month, and a day that it has')).toHaveCount(2);
  await field(page, 'Last frost: day').fill('20');
  await choose(page, 'First frost: month', 'May');
  await field(page, 'First frost: day').fill('10');
  await button(page, 'Save').click();
  const growing = page.getByRole('region', { name: 'Growing' });
  await expect(growing).toContainText(/Sow indoors25 Aug/);

  await button(page, 'Change values').click();
  await field(page, 'From, weeks').first().fill('9');
  await button(page, 'Save').click();
  await expect(growing).toContainText(/Sow indoors18 Aug/);
});
