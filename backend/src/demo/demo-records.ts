import { addDays, type Day } from '../contract/days';
import { createCross } from '../modules/crosses/cross.service';
import { raiseSeedlings } from '../modules/crosses/seedling.service';
import { closeProblem, openProblem } from '../modules/health/problem.service';
import { treatProblem } from '../modules/health/treatment.service';
import { logCare } from '../modules/journal/journal.service';
import { createLocation } from '../modules/locations/location.service';
import type { Plant } from '../modules/plants/plant.entity';
import { updatePlant } from '../modules/plants/plant.service';
import { searchVarieties } from '../modules/taxonomy/variety-search';
import { createWish } from '../modules/wishlist/wish.service';
import { type AccountContext, todayOf } from '../platform/context';
import { sole } from '../platform/lists';

/** The ids of the plants whose names match. */
type Named = (name: RegExp) => string[];

const daysAgo = (ctx: AccountContext, days: number): Day => addDays(todayOf(ctx), -days);

async function addProblems(ctx: AccountContext, named: Named): Promise<void> {
  const porch = await createLocation(ctx, { name: 'Porch' });
  const bugs = await openProblem(ctx, {
    kind: 'PEST',
    name: 'Mealybugs',
    plantIds: named(/Jade|pothos/),
    openedOn: daysAgo(ctx, 4),
    quarantineId: porch.id,
  });
  await treatProblem(ctx, bugs.id, { treatment: 'Soap spray', date: daysAgo(ctx, 3), times: 3, everyDays: 7 });

  const blight = await openProblem(ctx, {
    kind: 'DISEASE',
    name: 'Early blight',
    plantIds: named(/tomatoes/),
    openedOn: daysAgo(ctx, 150),
  });
  await treatProblem(ctx, blight.id, { treatment: 'Took off the lower leaves', date: daysAgo(ctx, 149) });
  await closeProblem(ctx, blight.id, { closedOn: daysAgo(ctx, 120) });
}

async function addCross(ctx: AccountContext, named: Named): Promise<void> {
  const { id } = await createCross(ctx, {
    seedParentId: named(/Brandywine/)[0],
    pollenParentId: named(/Sungold/)[0],
    pollinatedOn: daysAgo(ctx, 185),
    harvestedOn: daysAgo(ctx, 125),
  });
  const packet = sole(await raiseSeedlings(ctx, id, { count: 1, quantity: 40, isSeed: true }));
  const [tomato] = (await searchVarieties(ctx, { search: 'Tomato', limit: 1 })).items;
  await updatePlant(ctx, packet.id, { plantVarietyId: tomato?.id });
}

/** The plants, how many days ago each bloom began, and how many days it lasted. */
const BLOOMS: Array<[RegExp, number, number?]> = [
  [/Lavender/, 200, 70],
  [/apple/, 600, 20],
  [/Moth orchid/, 40],
  [/Rosemary/, 150, 45],
];

async function addWishes(ctx: AccountContext): Promise<void> {
  const [fig] = (await searchVarieties(ctx, { search: 'Ficus carica', limit: 1 })).items;
  await createWish(ctx, { name: 'A fig for the south wall', plantVarietyId: fig?.id });
  await createWish(ctx, { name: 'Wax flower', note: 'Ask for a cutting at the next swap' });
}

export async function addRecords(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const named: Named = (name) => plants.filter(({ displayName }) => name.test(displayName)).map(({ id }) => id);
  await addProblems(ctx, named);
  await addCross(ctx, named);
  for (const [name, began, days] of BLOOMS) {
    const endedOn = days ? daysAgo(ctx, began - days) : null;
    await logCare(ctx, { plantIds: named(name), kind: 'BLOOM', date: daysAgo(ctx, began), endedOn });
  }
  await addWishes(ctx);
}
