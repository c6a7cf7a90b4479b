import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { fetchPage, type Page } from '../../platform/paging';
import type { Plant } from '../plants/plant.entity';

// These check no access: a plant's relatives are always in its own collection.

export function childrenOf(ctx: Context, plant: Plant, args: unknown): Promise<Page<Plant>> {
  const from = sql`FROM plant WHERE parent_id = ${plant.id}`;
  return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`created_at, number, id` }, args);
}

export const loadChildCount = loader(async (ctx, plantIds) => {
  const counts = await rows<{ parentId: string; total: number }>(
    ctx,
    sql`SELECT parent_id, count(*)::int AS total FROM plant WHERE parent_id = ANY(${plantIds}) GROUP BY 1`,
  );
  return new Map(counts.map(({ parentId, total }) => [parentId, total]));
});

export const MAX_GENERATIONS = 50;

/** The eldest first. */
export async function ancestorsOf(ctx: Context, { parentId }: Plant, most = MAX_GENERATIONS): Promise<Plant[]> {
  if (!parentId) return [];
  return rows(
    ctx,
    sql`WITH RECURSIVE line (id, generation) AS (
          SELECT ${parentId}::uuid, 1
          UNION ALL
          SELECT parent_id, generation + 1 FROM line JOIN plant USING (id) WHERE generation < ${most}
        ) SELECT plant.* FROM line JOIN plant USING (id) ORDER BY generation DESC`,
  );
}
