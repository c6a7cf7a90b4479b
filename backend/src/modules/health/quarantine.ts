import { TENDED_STATUSES } from '../../contract/care';
import { groupBy } from '../../contract/groups';
import type { AccountContext, Context } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { execute, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { ownedLocations } from '../locations/location.service';
import { savePlants } from '../plants/plant-store';
import { AffectedPlant, type Problem } from '../problems/problem.entity';
import type { Patient } from './affected';

/** A plant that was moved on by hand has a new place, and one that has died or left needs none. */
const IN_QUARANTINE = sql`affected_plant JOIN plant ON plant.id = plant_id AND is_quarantined
  AND plant.location_id IS NOT DISTINCT FROM quarantine_id AND plant.status = ANY(${[...TENDED_STATUSES]})`;

const quarantined = (ctx: Context, where: Sql): Promise<AffectedPlant[]> =>
  rows(ctx, sql`SELECT affected_plant.* FROM ${IN_QUARANTINE} WHERE ${where}`);

/** By plant id, each problem's hold on it. */
async function holdsOn(ctx: Context, patients: Patient[]): Promise<Map<string, AffectedPlant[]>> {
  const holds = await quarantined(ctx, sql`plant_id = ANY(${patients.map(({ plant }) => plant.id)})`);
  return groupBy(holds, (hold) => hold.plantId);
}

/** A plant that is in quarantine already, for this problem or another, keeps the place that it first came from. */
export async function putInQuarantine(
  ctx: AccountContext,
  problem: Problem,
  given: Patient[],
  locationId: string,
): Promise<void> {
  const { id: quarantineId } = await ownedLocations.within(ctx, locationId, problem.collectionId);
  const patients = given.filter(({ plant }) => TENDED_STATUSES.includes(plant.status));
  const holds = await holdsOn(ctx, patients);
  const changed = patients.flatMap(({ affected, plant }) => {
    const earlier = holds.get(plant.id) ?? [];
    const homeId = earlier[0] ? earlier[0].homeId : plant.locationId;
    const ids = new Set([affected, ...earlier].map(({ id }) => id));
    return [...ids].map((id) => ({ id, isQuarantined: true, quarantineId, homeId }));
  });
  await updateAll(ctx, AffectedPlant, changed);
  await savePlants(
    ctx,
    patients
      .filter(({ plant }) => plant.locationId !== quarantineId)
      .map(({ plant }) => Object.assign(plant, { locationId: quarantineId })),
  );
}

/** Each goes back to its own place, once no other problem keeps it in quarantine. */
export async function endQuarantine(ctx: Context, patients: Patient[]): Promise<void> {
  const holds = await holdsOn(ctx, patients);
  const returning = patients.filter(({ affected, plant }) =>
    holds.get(plant.id)?.every(({ id }) => id === affected.id),
  );
  await savePlants(
    ctx,
    returning.map(({ affected, plant }) => Object.assign(plant, { locationId: affected.homeId })),
  );
  await updateAll(
    ctx,
    AffectedPlant,
    patients.map(({ affected }) => ({ id: affected.id, isQuarantined: false, quarantineId: null, homeId: null })),
  );
}

/** For locations that turn out to be one. */
export async function relinkQuarantines(ctx: Context, fromIds: string[], intoId: string): Promise<void> {
  for (const link of ['quarantine_id', 'home_id'].map(raw)) {
    await execute(ctx, sql`UPDATE affected_plant SET ${link} = ${intoId} WHERE ${link} = ANY(${fromIds})`);
  }
}

/** By the id of the affected plant's row, if it is in quarantine. */
export const loadHold = loader(async (ctx, ids) => {
  const holds = await quarantined(ctx, sql`affected_plant.id = ANY(${ids})`);
  return new Map(holds.map((hold) => [hold.id, hold]));
});

/** By problem id. */
export const loadQuarantineCount = loader(async (ctx, ids) => {
  const counts = await rows<{ problemId: string; count: number }>(
    ctx,
    sql`SELECT problem_id, count(*)::int FROM ${IN_QUARANTINE} WHERE problem_id = ANY(${ids}) GROUP BY 1`,
  );
  return new Map(counts.map(({ problemId, count }) => [problemId, count]));
});
