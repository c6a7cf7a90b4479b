import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import type { AccountContext, Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { firstRow, rows, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { conflict, invalid } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { fetchLongPage } from '../../platform/long-lists';
import type { Page, PageArgs } from '../../platform/paging';
import { plantOrder } from '../plants/plant-order';
import { plantsIn } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { type Cross, Seedling } from './cross.entity';

export const CROSS_ORDER = sql`coalesce(pollinated_on, plant_cross.created_at::date) DESC, plant_cross.created_at DESC, plant_cross.id`;

/** Refuses a cross whose parents descend from one of its seedlings, or from one of the plants that are to become some. */
export async function refuseOwnDescent(ctx: Context, cross: Cross, newIds: string[]): Promise<void> {
  await takeTurn(ctx, `lineage ${cross.collectionId}`);
  const ring = await firstRow(
    ctx,
    sql`WITH RECURSIVE line (id) AS (
          SELECT unnest(${[cross.seedParentId, cross.pollenParentId]}::uuid[])
          UNION SELECT unnest(ARRAY[parent_id, seed_parent_id, pollen_parent_id]) FROM line JOIN plant USING (id)
            LEFT JOIN seedling ON plant_id = plant.id LEFT JOIN plant_cross ON plant_cross.id = cross_id
        ) SELECT id FROM line WHERE id = ANY(${newIds}) OR id IN (SELECT plant_id FROM seedling WHERE cross_id = ${cross.id})`,
  );
  if (ring) throw invalid('plantIds', msg('A plant cannot be its own ancestor'));
}

/** By plant id, the cross that it is a seedling of. */
export const loadOrigin = loader(async (ctx, plantIds) => {
  const crosses = await rows<Cross & { plantId: string }>(
    ctx,
    sql`SELECT plant_cross.*, plant_id FROM seedling JOIN plant_cross ON plant_cross.id = cross_id WHERE plant_id = ANY(${plantIds})`,
  );
  return new Map(crosses.map((cross) => [cross.plantId, cross]));
});

/** By plant id, the crosses that it is a parent of. */
export const loadCrossesOfParent = loader(async (ctx, plantIds) => {
  const crosses = await rows<Cross & { plantId: string }>(
    ctx,
    sql`SELECT plant_cross.*, plant_id FROM unnest(${plantIds}::uuid[]) AS plant_id
        JOIN plant_cross ON plant_id IN (seed_parent_id, pollen_parent_id) ORDER BY ${CROSS_ORDER}`,
  );
  return groupBy(crosses, (cross) => cross.plantId);
});

/** By cross id. */
export const loadSeedlingCount = loader(async (ctx, ids) => {
  const counts = await rows<{ crossId: string; count: number }>(
    ctx,
    sql`SELECT cross_id, count(*)::int FROM seedling WHERE cross_id = ANY(${ids}) GROUP BY 1`,
  );
  return new Map(counts.map(({ crossId, count }) => [crossId, count]));
});

export function pageOfSeedlings(ctx: Context, crossId: string, args: PageArgs): Promise<Page<Plant>> {
  const where = sql`id IN (SELECT plant_id FROM seedling WHERE cross_id = ${crossId})`;
  return fetchLongPage(ctx, Plant, { where, ordering: plantOrder({ by: 'NAME', order: 'ASC' }) }, args);
}

/** One that is its seedling already is passed over. */
export async function linkSeedlings(ctx: AccountContext, cross: Cross, plantIds: string[]): Promise<void> {
  const { id: crossId, collectionId } = cross;
  const ids = (await plantsIn(ctx, collectionId, plantIds)).map(({ id }) => id);
  const taken = await firstRow<{ name: string }>(
    ctx,
    sql`SELECT display_name AS name FROM seedling JOIN plant ON plant.id = plant_id WHERE plant_id = ANY(${ids}) AND cross_id <> ${crossId}`,
  );
  if (taken) throw conflict(msg('{name} is a seedling of another cross', { name: taken.name }));
  await refuseOwnDescent(ctx, cross, ids);
  const seedlings = ids.map((plantId) => ({ collectionId, crossId, plantId }));
  await insertAll(ctx, Seedling, seedlings, { skipExisting: true });
}
