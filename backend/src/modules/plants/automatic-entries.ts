import { type Context, todayOf } from '../../platform/context';
import { execute, sql, type Sql } from '../../platform/database/sql';

interface PlantState {
  id: string;
  status: string;
  locationId: string | null;
}

/** Writes a journal entry for each status and location that differs from the stored one. Call it before saving. */
export async function recordPlantChanges(ctx: Context, plants: readonly PlantState[]): Promise<void> {
  await execute(
    ctx,
    sql`INSERT INTO journal_entry (collection_id, plant_id, kind, changed_from, changed_to, from_location_id,
          date, author_id, created_at)
        SELECT plant.collection_id, plant.id, change.kind, change.changed_from, change.changed_to, change.left_id,
          ${todayOf(ctx)}, ${ctx.viewer?.userId}, ${ctx.now()}
        FROM jsonb_to_recordset(${JSON.stringify(plants, ['id', 'status', 'locationId'])}::jsonb)
          AS given (id uuid, status text, "locationId" uuid)
        JOIN plant USING (id)
        LEFT JOIN location AS origin ON origin.id = plant.location_id
        LEFT JOIN location AS destination ON destination.id = given."locationId"
        CROSS JOIN LATERAL (VALUES
          ('STATUS', plant.status, given.status, NULL, plant.status <> given.status),
          ('MOVE', origin.name, destination.name, origin.id, plant.location_id IS DISTINCT FROM given."locationId")
        ) AS change (kind, changed_from, changed_to, left_id, happened)
        WHERE change.happened`,
  );
}

/** Holds if a plant has gone from one location to another since an instant. */
export const movedSince = (plantId: Sql, instant: Sql): Sql =>
  sql`EXISTS (SELECT FROM journal_entry AS move WHERE move.plant_id = ${plantId} AND move.kind = 'MOVE'
    AND move.changed_from IS NOT NULL AND move.created_at > ${instant})`;
