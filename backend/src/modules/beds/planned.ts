// What the plan adds to a bed's future.
import { addDays, type Day, daysBetween } from '../../contract/days';
import { latest } from '../../contract/due-days';
import { type Context, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { locationAndInside } from '../locations/location-tree';
import { outcomeOf, stepsNow } from '../plan/outcome';
import type { PlannedSowing } from '../plan/planned-sowing.entity';
import { loadVariety } from '../taxonomy/taxon-store';
import type { Span } from './stays';

export interface PlannedStay extends Pick<PlannedSowing, 'name' | 'plantVarietyId' | 'quantity'> {
  plannedSowingId: string;
  family: string | null;
  /** Null once it is in the ground, when its plants stand for it. */
  from: Day | null;
  /** The day after its harvest is now expected to end, if the plan gives an end. */
  until: Span['until'];
  plantIds: string[];
}

async function stayOf(ctx: Context, sowing: PlannedSowing): Promise<PlannedStay> {
  const { id: plannedSowingId, name, plantVarietyId, quantity, harvestTo } = sowing;
  const [steps, { plantIds }, variety] = await Promise.all([
    stepsNow(ctx, sowing),
    outcomeOf(ctx, sowing),
    loadVariety(ctx, plantVarietyId),
  ]);
  const today = todayOf(ctx);
  const arrival = steps.find(({ step, isOpen }) => isOpen && (step === 'SOW_OUTSIDE' || step === 'PLANT_OUT'));
  const harvest = steps.find(({ step }) => step === 'HARVEST');
  const end = harvest && harvestTo && addDays(harvestTo, daysBetween(harvest.plannedOn, harvest.dueOn));
  return {
    plannedSowingId,
    name,
    plantVarietyId,
    quantity,
    plantIds,
    family: variety?.species.genus.family ?? null,
    from: arrival ? latest(arrival.dueOn, today) : null,
    until: end ? addDays(latest(end, today), 1) : null,
  };
}

export async function plannedIn(ctx: Context, bedId: string): Promise<PlannedStay[]> {
  const sowings = await rows<PlannedSowing>(
    ctx,
    sql`SELECT * FROM planned_sowing WHERE location_id IN (${locationAndInside(bedId)}) AND NOT is_dropped ORDER BY name, sow_on, id`,
  );
  return Promise.all(sowings.map((sowing) => stayOf(ctx, sowing)));
}
