import { ALL_UNITS, type Dimension, UNITS } from '../../contract/units';
import { join, sql, type Sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { type Page, PageArgs, sliceOf } from '../../platform/paging';
import { rememberedRows } from '../totals/remembered-rows';
import type { Yield } from './yield.types';

/** Adds up the harvests in the rows `entry`. */
export function totalOf(dimension: Dimension): Sql {
  const sizes = ALL_UNITS.filter((unit) => UNITS[unit].dimension === dimension).map(
    (unit) => sql`WHEN ${unit} THEN ${UNITS[unit].size}::float8`,
  );
  return sql`sum(entry.amount * CASE entry.unit ${join(sizes, ' ')} END)`;
}

export const listYields = operation(
  { access: 'VIEWER', input: PageArgs },
  async (ctx, args: PageArgs): Promise<Page<Yield>> => {
    const yields = await rememberedRows<Yield>(
      ctx,
      ctx.collectionId,
      ['harvests'],
      sql`SELECT extract(year FROM entry.date)::int AS year, plant.plant_variety_id,
          CASE WHEN plant.plant_variety_id IS NULL THEN plant.id END AS plant_id,
          count(*)::int AS harvests, ${totalOf('weight')} AS grams, ${totalOf('count')} AS pieces
        FROM journal_entry AS entry JOIN plant ON plant.id = entry.plant_id
        WHERE entry.collection_id = ${ctx.collectionId} AND entry.kind = 'HARVEST'
        GROUP BY 1, 2, 3 ORDER BY year DESC, grams DESC NULLS LAST, pieces DESC NULLS LAST, 2, 3`,
    );
    return sliceOf(yields, args);
  },
);
