import { LRUCache } from 'lru-cache';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Context } from '../context';
import { giveWay } from '../give-way';
import { SqlIndexes, TextColumn } from './columns';
import { execute, onlyRow, prepared, rows, sql, type Sql } from './sql';

/**
 * A change to a count, written by a trigger. Changes are only ever added, so writers never wait for each other;
 * a count is the sum of its rows, and `addUpTallies` keeps those few.
 */
@Entity('tally')
@SqlIndexes('tally', ['by_label', 'to_add_up'])
export class TallyRow {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  /** No foreign key: a collection's plants are counted out after it has gone. */
  @Column('uuid')
  collectionId!: string;

  @TextColumn()
  facet!: string;

  @TextColumn({ collation: 'C' })
  label!: string;

  @Column('bigint')
  count!: string;

  @Column('boolean', { default: false })
  isAddedUp!: boolean;
}

/**
 * What is counted, and under which label:
 * - plants by `status`, `tag`, and the id of their `source`, `location` and `variety` (empty for none);
 * - journal entries by kind (`entry`);
 * - unfinished schedules by `rhythm`, which is the SQL function `rhythm_of`.
 */
export type Facet = 'status' | 'tag' | 'source' | 'location' | 'variety' | 'entry' | 'rhythm';

const NO_COLLECTION = '00000000-0000-0000-0000-000000000000';

/** A subquery for `label` and `count`. `labels` is a condition on `label`. */
export function tallied(collectionId: string | Sql, facet: Facet | 'rows', labels: Sql = sql`TRUE`): Sql {
  return sql`(SELECT label, sum(count)::int AS count FROM tally
    WHERE collection_id = ${collectionId} AND facet = ${facet} AND ${labels} GROUP BY label HAVING sum(count) > 0)`;
}

export async function totalTallied(ctx: Context, ...what: Parameters<typeof tallied>): Promise<number> {
  const statement = sql`SELECT coalesce(sum(count), 0)::int AS total FROM ${tallied(...what)} AS counts`;
  return (await onlyRow<{ total: number }>(ctx, prepared(statement))).total;
}

/** The size of a table that the whole server shares. */
export function rowsIn(ctx: Context, table: 'genus' | 'species' | 'plant_variety' | 'account'): Promise<number> {
  return totalTallied(ctx, NO_COLLECTION, 'rows', sql`label = ${table}`);
}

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
