// What became of a record, whether it is still there or not.
import { ObjectType } from 'type-graphql';
import { groupBy } from '../../contract/groups';
import { RECORD_KINDS, type RecordTable } from '../../contract/history';
import type { Context } from '../../platform/context';
import { execute, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { hasKey, quotedName, tableNamed } from '../../platform/database/tables';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { loader } from '../../platform/loaders';

export const RecordKindEnum = enumOf('RecordKind', 'What sort of thing a record is.', Object.values(RECORD_KINDS));

/** The column, or the columns in order of preference, that a row goes by. */
const NAME_COLUMNS = ['display_name', 'username', 'name', 'title', 'primary_common_name', 'kind'];
const NAME_OF_CROSS = sql`(record->>'seed_parent_name') || ' × ' || (record->>'pollen_parent_name')`;
const NAME_OF_VARIETY = sql`(SELECT primary_common_name FROM plant_variety WHERE id = (record->>'plant_variety_id')::uuid)`;
const NAME_OF_SHAPE = sql`(SELECT name FROM location WHERE id = (record->>'location_id')::uuid AND record ? 'corners')`;
const DAY_COLUMNS = ['date', 'taken_on', 'sown_on', 'sow_on', 'opened_on'];

const firstOf = (columns: string[]): Sql => raw(`coalesce(${columns.map((name) => `record->>'${name}'`).join(', ')})`);

@ObjectType({ description: 'Enough to tell which record is meant, as it is now or as it was when it was deleted.' })
export class RecordSummary {
  @ShownIfSet(() => String, 'Its name. For a journal entry or a schedule, its kind, such as `WATER`.')
  name!: string | null;

  @ShownIfSet(() => String, 'The day of a journal entry, photo, sowing or problem.')
  day!: string | null;

  @ShownIfSet(() => String, 'The start of the note of a journal entry or a schedule.')
  note!: string | null;

  @Shown(() => Boolean, 'False once it has been deleted.')
  exists!: boolean;
}

/** Selects `record`, the whole row as JSON, and `exists`, for the key `wanted`. */
export function lastKnown(ctx: Context, tableName: string): Sql {
  const table = tableNamed(ctx, tableName);
  return sql`(SELECT to_jsonb(it) AS record, TRUE AS "exists" FROM ${quotedName(table)} AS it WHERE ${hasKey(table, sql`wanted`)})
    UNION ALL (SELECT before, FALSE FROM change WHERE record_id = wanted AND kind = 'DELETE' AND table_name = ${tableName}
      ORDER BY position DESC LIMIT 1)
    LIMIT 1`;
}

const loadByKey = loader(async (ctx, keys) => {
  const summaries = new Map<string, RecordSummary>();
  const wanted = keys.map((key) => key.split(' '));
  for (const [table, pairs] of groupBy(wanted, ([name = '']) => name)) {
    const found = await rows<RecordSummary & { wanted: string }>(
      ctx,
      sql`SELECT wanted, "exists", ${firstOf(DAY_COLUMNS)} AS day, left(record->>'note', 200) AS note,
            concat(coalesce(${firstOf(NAME_COLUMNS)}, ${NAME_OF_VARIETY}, ${NAME_OF_SHAPE}), ${NAME_OF_CROSS},
              ' ''' || (record->>'cultivar_name') || '''') AS name
          FROM unnest(${pairs.map(([, id]) => id)}::text[]) AS wanted, LATERAL (${lastKnown(ctx, table)}) AS known`,
    );
    for (const each of found) summaries.set(`${table} ${each.wanted}`, { ...each, name: each.name || null });
  }
  return summaries;
});

/** A membership goes by its account, which is the last column of its key. */
export function summaryOf(ctx: Context, table: string, id: string | null): Promise<RecordSummary | undefined> {
  return loadByKey(ctx, id && `${table === ('membership' satisfies RecordTable) ? 'account' : table} ${id}`);
}

export const nameOf = async (ctx: Context, table: string, id: string | null): Promise<string | undefined> =>
  (await summaryOf(ctx, table, id))?.name ?? undefined;

/** Call it in a merge, so that what still points to the records that go can be led to the one that stays. */
export async function noteMerge(ctx: Context, ids: readonly string[], intoId: string): Promise<void> {
  await execute(
    ctx,
    sql`INSERT INTO merged_record SELECT unnest(${ids}::uuid[]), ${intoId} ON CONFLICT (id) DO UPDATE SET into_id = ${intoId}`,
  );
}

/** A subquery for these ids, and those of whatever they have been merged into since. */
export const withMergeTargets = (ids: readonly string[]): Sql =>
  sql`(WITH RECURSIVE led (id) AS (
      SELECT unnest(${ids}::uuid[]) UNION SELECT into_id FROM merged_record JOIN led USING (id)
    ) SELECT id FROM led)`;
