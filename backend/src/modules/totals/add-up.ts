import type { Context } from '../../platform/context';
import { execute, onlyRow, rows, sql } from '../../platform/database/sql';
import { giveWay } from '../../platform/give-way';

const LABELS_AT_A_TIME = 2000;

/** Replaces the rows of each count that has changed with their sum, in batches that hold nothing up. */
export async function addUpTallies(ctx: Context): Promise<void> {
  // Stops at the rows that are there now, or a busy server would never let it end.
  const { last } = await onlyRow<{ last: string | null }>(ctx, sql`SELECT max(id) AS last FROM tally`);
  const waiting = sql`FROM tally WHERE NOT is_added_up AND id <= ${last}`;
  while ((await rows(ctx, sql`SELECT id ${waiting} ORDER BY id LIMIT 1`)).length > 0) {
    await execute(
      ctx,
      sql`WITH changed AS (
            SELECT DISTINCT * FROM (SELECT collection_id, facet, label ${waiting} ORDER BY id LIMIT ${LABELS_AT_A_TIME}) AS oldest
          ), taken AS (
            DELETE FROM tally WHERE id = ANY(ARRAY(SELECT id FROM tally JOIN changed USING (collection_id, facet, label)))
            RETURNING *
          )
          INSERT INTO tally (collection_id, facet, label, count, is_added_up)
          SELECT collection_id, facet, label, sum(count), TRUE FROM taken
          WHERE facet <> 'revision' OR EXISTS (SELECT FROM collection WHERE id = collection_id)
          GROUP BY 1, 2, 3 HAVING sum(count) <> 0`,
    );
    await giveWay();
  }
}
