import type { Context } from '../../platform/context';
import { firstRow, sql } from '../../platform/database/sql';
import { lastKnown } from '../changes/records';

interface Fate {
  exists: boolean;
  intoId: string | null;
  record: { parent_id?: string | null; species_id?: string };
}

const fateOf = (ctx: Context, table: string, id: string): Promise<Fate | undefined> =>
  firstRow(
    ctx,
    sql`SELECT known.*, (SELECT into_id FROM merged_record WHERE id = wanted::uuid)
        FROM (SELECT ${id}::text AS wanted) AS given, LATERAL (${lastKnown(ctx, table)}) AS known`,
  );

/** What contains a record: a location's outer one, or the species of a cultivar. */
async function widerThan(ctx: Context, table: string, { record }: Fate): Promise<string | null | undefined> {
  if (table === 'location') return record.parent_id;
  if (table !== 'plant_variety') return null;
  const plain = sql`SELECT id FROM plant_variety
    WHERE species_id = ${record.species_id} AND cultivar_name IS NULL AND subspecies IS NULL AND is_confirmed`;
  return (await firstRow<{ id: string }>(ctx, plain))?.id;
}

/** The record itself, or else what it was merged into, or else what contained it. */
export async function nearestTo(ctx: Context, table: string, id: string): Promise<string | null> {
  const seen = new Set<string>();
  for (let next: string | null | undefined = id; next && !seen.has(next);) {
    seen.add(next);
    const fate = await fateOf(ctx, table, next);
    if (fate?.exists) return next;
    next = fate && (fate.intoId ?? (await widerThan(ctx, table, fate)));
  }
  return null;
}
