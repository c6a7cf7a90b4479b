import { groupBy } from '../../contract/groups';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { nestedList } from '../../platform/nested-pages';
import { Plant } from '../plants/plant.entity';

// These check no access: a plant's relatives are always in its own collection.

export const offspring = nestedList(Plant, {
  column: 'parent_id',
  ownerOf: (plant) => plant.parentId,
  orderBy: sql`created_at, number, id`,
});

export const MAX_GENERATIONS = 50;

/** A plant and its ancestors, each once even if a ring is stored. */
const loadLine = loader(async (ctx, plantIds) => {
  const plants = await rows<Plant & { youngestId: string }>(
    ctx,
    sql`WITH RECURSIVE line (youngest_id, id, generation) AS (
          SELECT id, id, 1 FROM unnest(${plantIds}::uuid[]) AS id
          UNION ALL
          SELECT youngest_id, parent_id, generation + 1 FROM line JOIN plant USING (id) WHERE generation < ${MAX_GENERATIONS}
        ) CYCLE id SET is_repeat USING visited
        SELECT youngest_id, plant.* FROM line JOIN plant USING (id) WHERE NOT is_repeat ORDER BY generation DESC`,
  );
  return groupBy(plants, (plant) => plant.youngestId);
});

/** The eldest first. */
export async function ancestorsOf(ctx: Context, { id, parentId }: Plant, most = MAX_GENERATIONS): Promise<Plant[]> {
  return ((await loadLine(ctx, parentId)) ?? []).filter((ancestor) => ancestor.id !== id).slice(-most);
}
