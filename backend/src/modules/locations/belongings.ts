import type { Context } from '../../platform/context';
import { execute, join, raw, sql } from '../../platform/database/sql';

/** The tables whose rows belong to a location through their `location_id`, besides `plant`. */
const BELONGINGS = ['photo', 'location_note', 'chore', 'past_crop', 'planned_sowing', 'stock_take', 'sighting'];

/** Holds for a row `location` that has a plant or anything of its own. */
export const HOLDS_SOMETHING = join(
  ['plant', ...BELONGINGS].map((table) => sql`EXISTS (SELECT FROM ${raw(table)} WHERE location_id = location.id)`),
  ' OR ',
);

/** For a merge. The moves go too, since they are a bed's past. */
export async function moveBelongings(ctx: Context, fromIds: string[], intoId: string): Promise<void> {
  for (const table of BELONGINGS)
    await execute(ctx, sql`UPDATE ${raw(table)} SET location_id = ${intoId} WHERE location_id = ANY(${fromIds})`);
  await execute(
    ctx,
    sql`UPDATE journal_entry SET from_location_id = ${intoId} WHERE from_location_id = ANY(${fromIds})`,
  );
}
