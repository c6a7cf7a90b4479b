import type { Context } from '../../platform/context';
import { onlyRow, prepared, sql, type Sql } from '../../platform/database/sql';

/**
 * What is counted, and under which label:
 * - plants by `status`, `tag`, and the id of their `source`, `location` and `variety` (empty for none);
 * - living plants by the same four;
 * - the bytes of photos and attachments (`photo-bytes`), with no label, which only the SQL function `use_of` reads;
 * - journal entries by kind (`entry`);
 * - unfinished schedules by `rhythm`, which is the SQL function `rhythm_of`.
 */
export type Facet = 'status' | PlantFacet | `living ${PlantFacet}` | 'entry' | 'rhythm';
export type PlantFacet = 'tag' | 'source' | 'location' | 'variety';

export const among = (facet: PlantFacet, onlyLiving: boolean): Facet => (onlyLiving ? `living ${facet}` : facet);

/** Plants that are gone are counted below zero under a facet of their own, so the two add up to the living. */
function storedUnder(facet: Facet | 'rows'): Sql {
  const whole = facet.replace('living ', '');
  return whole === facet ? sql`facet = ${facet}` : sql`facet IN (${whole}, ${`gone-${whole}`})`;
}

const NO_COLLECTION = '00000000-0000-0000-0000-000000000000';

/** A subquery for `label` and `count`. `labels` is a condition on `label`. */
export function tallied(collectionId: string | Sql, facet: Facet | 'rows', labels: Sql = sql`TRUE`): Sql {
  return sql`(SELECT label, sum(count)::int AS count FROM tally
    WHERE collection_id = ${collectionId} AND ${storedUnder(facet)} AND ${labels} GROUP BY label HAVING sum(count) > 0)`;
}

export async function totalTallied(ctx: Context, ...what: Parameters<typeof tallied>): Promise<number> {
  const statement = sql`SELECT coalesce(sum(count), 0)::int AS total FROM ${tallied(...what)} AS counts`;
  return (await onlyRow<{ total: number }>(ctx, prepared(statement))).total;
}

/** The size of a table that the whole server shares. */
export function rowsIn(ctx: Context, table: 'genus' | 'species' | 'plant_variety' | 'account'): Promise<number> {
  return totalTallied(ctx, NO_COLLECTION, 'rows', sql`label = ${table}`);
}
