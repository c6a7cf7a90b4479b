import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import type { Context } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { rows, type Sql, sql } from '../../platform/database/sql';
import { cropsOf } from '../crops/crop-store';
import { locationsFrom } from '../locations/location-tree';
import type { Plant } from '../plants/plant.entity';
import { IS_OPEN, standsIn } from '../schedules/schedule-store';

/** A subquery for the ids of the locations that say that they are outside, and of those in them that say nothing. */
export const locationsOutside = (collectionId: string): Sql =>
  locationsFrom(
    sql`SELECT id FROM location WHERE collection_id = ${collectionId} AND is_outside`,
    sql`is_outside IS NULL`,
  );

export type Named = Pick<Plant, 'id' | 'displayName'>;

/** The plants outside that frost kills, by name, and how many there are of which nobody has said. */
export async function plantsAtRisk(ctx: Context, collectionId: string): Promise<{ tender: Named[]; unknown: number }> {
  const plants = await rows<Named & Pick<Plant, 'plantVarietyId'> & { isHouseplant: boolean | null }>(
    ctx,
    sql`SELECT plant.id, display_name, plant_variety_id, plant_type = 'houseplant' OR category LIKE 'indoor %' AS is_houseplant
        FROM plant LEFT JOIN plant_variety ON plant_variety.id = plant_variety_id
        WHERE location_id = ANY(ARRAY(${locationsOutside(collectionId)})) AND status IN ('GROWING', 'DORMANT')
        ORDER BY display_name, plant.id`,
  );
  const crops = await cropsOf(
    ctx,
    collectionId,
    plants.map(({ plantVarietyId }) => plantVarietyId),
  );
  const verdicts = plants.map(
    ({ plantVarietyId, isHouseplant }) => crops.get(plantVarietyId ?? '')?.isTender ?? (isHouseplant ? true : null),
  );
  return {
    tender: plants.filter((_, index) => verdicts[index]),
    unknown: verdicts.filter((verdict) => verdict === null).length,
  };
}

/** As many as `skipTasks` takes at once. */
export const wateringDueOutside = (ctx: Context, collectionId: string, today: Day): Promise<string[]> =>
  idsOf(
    ctx.db,
    sql`SELECT id FROM care_schedule WHERE collection_id = ${collectionId} AND kind = 'WATER' AND ${IS_OPEN}
          AND due_on <= ${today} AND ${standsIn(locationsOutside(collectionId))} LIMIT ${MAX_COUNT.bulkIds}`,
  );
