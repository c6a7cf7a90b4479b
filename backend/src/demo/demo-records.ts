import { addDays, type Day } from '../contract/days';
import { closeProblem, openProblem } from '../modules/health/problem.service';
import { treatProblem } from '../modules/health/treatment.service';
import { createLocation } from '../modules/locations/location.service';
import type { Plant } from '../modules/plants/plant.entity';
import { type AccountContext, todayOf } from '../platform/context';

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

export async function addRecords(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const named: Named = (name) => plants.filter(({ displayName }) => name.test(displayName)).map(({ id }) => id);
  await addProblems(ctx, named);
}
