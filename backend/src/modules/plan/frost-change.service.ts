// Each planned sowing knows the frosts that it was planned for, so the offer to move stands however they were changed.
import { type Day, daysBetween } from '../../contract/days';
import { daysToFollow, shifted } from '../../contract/plan';
import { type CollectionContext, todayOf } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { collectionOf } from '../collections/collection.service';
import { cropsOf, NO_CROP_VALUES } from '../crops/crop-store';
import { plannedSowingsOf } from './plan-store';
import { LOADING, SAVING } from './plan.service';
import { PlannedSowing } from './planned-sowing.entity';

/** What is in the ground already ripens as it will, whatever the frosts. */
const NOT_IN_THE_GROUND = sql`NOT is_dropped AND harvest_began_on IS NULL
  AND (sown_on IS NULL OR (plant_out_on IS NOT NULL AND planted_out_on IS NULL))`;

interface Move {
  sowing: PlannedSowing;
  days: number;
}

async function movesOffered(ctx: CollectionContext): Promise<Move[]> {
  const climate = await collectionOf(ctx);
  if (climate.isFrostFree || !climate.lastFrost || !climate.firstFrost) return [];
  const where = sql`${NOT_IN_THE_GROUND} AND (last_frost <> ${climate.lastFrost} OR first_frost <> ${climate.firstFrost})`;
  const sowings = await plannedSowingsOf(ctx, ctx.collectionId, where);
  const crops = await cropsOf(
    ctx,
    ctx.collectionId,
    sowings.map(({ plantVarietyId }) => plantVarietyId),
  );
  return sowings.flatMap((sowing) => {
    const days = daysToFollow(sowing, crops.get(sowing.plantVarietyId ?? '') ?? NO_CROP_VALUES, sowing, climate);
    return days === 0 ? [] : { sowing, days };
  });
}

/** A step is never moved back into the past, nor planting out to before the sowing. */
function moved({ sowing, days }: Move, today: Day): Partial<PlannedSowing> {
  const { sowOn, sownOn, plantOutOn } = sowing;
  const next = sownOn && plantOutOn ? plantOutOn : sowOn;
  const allowed = Math.max(days, Math.min(0, daysBetween(next, today)));
  return sownOn
    ? { ...shifted(sowing, Math.max(allowed, daysBetween(next, sowOn) + 1)), sowOn }
    : shifted(sowing, allowed);
}

export const countSowingsBehindFrosts = operation(
  { ...LOADING, access: 'VIEWER' },
  async (ctx): Promise<number> => (await movesOffered(ctx)).length,
);

export const followFrostDates = operation(
  { ...SAVING, access: 'EDITOR' },
  async (ctx, move: boolean): Promise<number> => {
    const { lastFrost, firstFrost } = await collectionOf(ctx);
    const moves = await movesOffered(ctx);
    await updateAll(
      ctx,
      PlannedSowing,
      moves.map((each) => ({ id: each.sowing.id, lastFrost, firstFrost, ...(move && moved(each, todayOf(ctx))) })),
    );
    return moves.length;
  },
);
