import { msg, type Say } from '../../contract/message';
import type { NameReview } from '../../contract/names';
import type { CollectionContext } from '../../platform/context';
import { paced } from '../../platform/give-way';
import { loadAnsweredCatalogue } from '../imports/name-answers';
import type { Previewed } from '../imports/preview';
import type { ProblemList } from '../imports/report';
import { nameRow } from '../spreadsheets/names';
import { loadGenera } from '../taxonomy/matching/genera';
import { describeDoubt, NameTally, verdictOf } from '../taxonomy/matching/name-tally';
import { noonOf } from './noon';
import type { GardenPlant } from './records';

/** Matches the plants to the catalogue, as the rows of a spreadsheet are. */
export async function namePlants(
  ctx: CollectionContext,
  given: GardenPlant[],
  { report, say }: { report: ProblemList; say: Say },
): Promise<{ plants: Previewed[]; names: NameReview }> {
  const texts = given.flatMap(({ displayName, botanicalName }) => [displayName, botanicalName]);
  const catalogue = await loadAnsweredCatalogue(ctx, await loadGenera(ctx), texts);
  const tally = new NameTally();
  const plants: Previewed[] = [];
  await paced(given, (plant) => {
    const { key, parentKey, number, displayName, botanicalName, location, source, family } = plant;
    const naming = nameRow({ displayName, botanicalName }, catalogue);
    const { taxon, doubt, unused } = naming;
    tally.add(naming);
    if (doubt && !doubt.isAnswered) report.add(describeDoubt(doubt));
    if (taxon && !taxon.id && family) taxon.family ??= family;
    const asTyped = unused.includes('botanicalName')
      ? [{ name: say(msg('Botanical name as typed')), value: botanicalName }]
      : [];
    plants.push({
      row: plants.length + 1,
      verdict: verdictOf(naming),
      key,
      parentKey,
      number,
      taxon,
      location: location ? [location] : null,
      source: source ? { name: source } : null,
      values: () => ({
        displayName,
        status: plant.status,
        quantity: plant.quantity ?? 1,
        isPublic: plant.isPublic ?? true,
        acquiredDate: plant.acquiredDate ?? null,
        notes: plant.notes || null,
        tags: plant.tags,
        extraFields: [...asTyped, ...plant.values],
        createdAt: noonOf(ctx, plant.addedOn),
      }),
    });
  });
  return { plants, names: tally.review() };
}
