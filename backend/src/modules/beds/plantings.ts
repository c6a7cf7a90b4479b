import { type Day, dayIn } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { firstDayOf } from '../../contract/partial-dates';
import type { PlantStatus } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { locationAndInside } from '../locations/location-tree';
import type { Plant } from '../plants/plant.entity';
import type { PastCrop } from './past-crop.entity';
import { plannedIn } from './planned';
import { type Span, staysOf, type Step } from './stays';

/** Something that stood in a bed for a time, or will. */
export interface Planting extends Span {
  name: string;
  plantVarietyId: string | null;
  family: string | null;
  quantity: number;
  plantId?: string;
  /** Set if it is only planned so far. */
  plannedSowingId?: string;
  /** Set if it was typed in. It then spans its whole year, which is all that is known. */
  pastCropId?: string;
}

type WithFamily<Row> = Row & Pick<Planting, 'family'>;
type PlantRow = Pick<Plant, 'id' | 'displayName' | 'plantVarietyId' | 'quantity' | 'status' | 'createdAt'>;

const FAMILY = sql`(SELECT family FROM plant_variety JOIN species ON species.id = species_id
  JOIN genus ON genus.id = genus_id WHERE plant_variety.id = plant_variety_id) AS family`;

async function ofPlants(ctx: Context, bedId: string): Promise<Planting[]> {
  const inBed = sql`= ANY(ARRAY(${locationAndInside(bedId)}))`;
  const plants = await rows<WithFamily<PlantRow> & { isInBed: boolean; planted: string | null }>(
    ctx,
    sql`SELECT id, display_name, plant_variety_id, quantity, status, ${FAMILY}, (location_id ${inBed}) IS TRUE AS is_in_bed,
          coalesce(planted_date::text, planted_about, acquired_date) AS planted,
          created_at
        FROM plant WHERE id IN (SELECT id FROM plant WHERE location_id ${inBed}
          UNION SELECT plant_id FROM journal_entry WHERE from_location_id ${inBed})
        ORDER BY display_name, id`,
  );
  const entries = await rows<{ plantId: string; kind: string; date: Day; changedFrom: PlantStatus; leftBed: boolean }>(
    ctx,
    sql`SELECT plant_id, kind, date, changed_from, (from_location_id ${inBed}) IS TRUE AS left_bed FROM journal_entry
        WHERE plant_id = ANY(${plants.map(({ id }) => id)}) AND kind IN ('MOVE', 'STATUS') ORDER BY date DESC, created_at DESC`,
  );
  const ofPlant = groupBy(entries, ({ plantId }) => plantId);
  return plants.flatMap(({ id: plantId, displayName: name, plantVarietyId, family, quantity, planted, ...present }) => {
    const steps = (ofPlant.get(plantId) ?? []).map(({ kind, date, changedFrom, leftBed }): Step =>
      kind === 'MOVE' ? { date, isInBed: leftBed } : { date, status: changedFrom },
    );
    const addedOn = dayIn(ctx.viewer?.timeZone ?? 'UTC', present.createdAt);
    const stays = staysOf({ ...present, addedOn, plantedOn: planted ? firstDayOf(planted) : addedOn }, steps);
    return stays.map((stay) => ({ ...stay, plantId, name, plantVarietyId, family, quantity }));
  });
}

async function typedIn(ctx: Context, bedId: string): Promise<Planting[]> {
  const crops = await rows<WithFamily<PastCrop>>(
    ctx,
    sql`SELECT *, ${FAMILY} FROM past_crop WHERE location_id IN (${locationAndInside(bedId)}) ORDER BY name, id`,
  );
  return crops.map(({ id: pastCropId, year, name, plantVarietyId, family }) => {
    return { pastCropId, name, plantVarietyId, family, quantity: 0, from: `${year}-01-01`, until: `${year + 1}-01-01` };
  });
}

/** All that has grown in a location and those inside it, and all that is planned for them. Checks no access. */
export async function plantingsOf(ctx: Context, bedId: string): Promise<Planting[]> {
  const planned = await plannedIn(ctx, bedId);
  const expectedEnds = new Map(planned.flatMap(({ plantIds, until }) => plantIds.map((id) => [id, until] as const)));
  const grown = (await ofPlants(ctx, bedId)).map((each) => ({
    ...each,
    until: each.until ?? expectedEnds.get(each.plantId ?? '') ?? null,
  }));
  const toCome = planned.flatMap(({ from, ...rest }) => (from ? { ...rest, from } : []));
  return [...grown, ...toCome, ...(await typedIn(ctx, bedId))];
}

export const standingOn = <Each extends Span & Pick<Planting, 'pastCropId'>>(
  plantings: readonly Each[],
  day: Day,
): Each[] =>
  plantings.filter(({ from, until, pastCropId }) => !pastCropId && from <= day && (until === null || day < until));
