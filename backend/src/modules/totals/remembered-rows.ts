import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context';
import { onlyRow, prepared, rows, sql, type Sql } from '../../platform/database/sql';

/**
 * - `plants` moves when one comes or goes, or with its variety, source, notes or dates. It also moves when that
 *   variety is edited or that source renamed, but not with any other column.
 * - `edits` moves with any change to a plant that is there.
 * - `harvests` moves with those entries, and when a plant that has one is given another variety.
 */
export type Revision = 'plants' | 'edits' | 'harvests';

const remembered = new LRUCache<string, unknown[]>({
  maxSize: 100_000,
  sizeCalculation: (answer, key): number => answer.length + Math.ceil(key.length / 100),
});

/**
 * Like `rows`, but the statement runs again only after a change to what it reads. Do not alter the rows.
 * A revision is a sum of random numbers in the database, so it holds across instances, rollbacks and restores.
 */
export async function rememberedRows<T>(
  ctx: Context,
  collectionId: string,
  reads: Revision[],
  statement: Sql,
): Promise<readonly T[]> {
  const { revision } = await onlyRow<{ revision: string | null }>(
    ctx,
    prepared(sql`SELECT sum(count) AS revision FROM tally
                 WHERE collection_id = ${collectionId} AND facet = 'revision' AND label = ANY(${reads})`),
  );
  const key = JSON.stringify([revision, statement.text, statement.values]);
  const answer = remembered.get(key) ?? (await rows(ctx, statement));
  remembered.set(key, answer);
  return answer as T[];
}
