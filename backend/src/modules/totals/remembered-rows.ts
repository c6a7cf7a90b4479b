import { LRUCache } from 'lru-cache';
import { keysOf } from '../../contract/keys';
import type { Context } from '../../platform/context';
import { onlyRow, prepared, raw, rows, sql, type Sql } from '../../platform/database/sql';

/**
 * - `plants` moves when one comes or goes, or with its variety, source, notes or dates. It also moves when that
 *   variety is edited or that source renamed, but not with any other column.
 * - `edits` moves with any change to a plant that is there.
 * - `harvests` moves with those entries, and when a plant that has one is given another variety.
 * - `blooms` moves with those entries.
 * - `gone` moves with the counts of plants that are no longer alive.
 */
export type Revision = 'plants' | 'edits' | 'harvests' | 'blooms' | 'gone';

/** The columns of a plant that each revision moves with. A test holds the trigger to this. */
export const WATCHED_COLUMNS = {
  plants: ['plant_variety_id', 'source_id', 'notes', 'planted_date', 'planted_about', 'created_at'],
  harvests: ['plant_variety_id'],
};

/**
 * Hides the other columns, so that a statement which reads one fails at once instead of going stale. `search_hint` is
 * the search text, for narrowing through its index what the watched columns then decide.
 */
function withWatchedOnly(reads: Revision[], statement: Sql): Sql {
  if (reads.includes('edits')) return statement;
  const watched = new Set(
    keysOf(WATCHED_COLUMNS)
      .filter((name) => reads.includes(name))
      .flatMap((name) => WATCHED_COLUMNS[name]),
  );
  const columns = raw(['id', 'collection_id', 'search_text AS search_hint', ...watched].join());
  return sql`WITH plant AS NOT MATERIALIZED (SELECT ${columns} FROM plant) SELECT * FROM (${statement}) AS answer`;
}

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
  const answer = remembered.get(key) ?? (await rows(ctx, withWatchedOnly(reads, statement)));
  remembered.set(key, answer);
  return answer as T[];
}
