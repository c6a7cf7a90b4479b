import type { Context } from '../../platform/context';
import { actionId } from '../../platform/database/action';
import type { EntityOf, Identified } from '../../platform/database/records';
import { execute, raw, sql, type Sql } from '../../platform/database/sql';
import { keyText, quotedName, referencesTo, type Table } from '../../platform/database/tables';

interface Deletion {
  /** Runs once the links to the records have been noted, and may point them elsewhere. */
  beforehand?: () => Promise<void>;
  /** Where `beforehand` may point them. */
  standInIds?: string[];
}

const columnOr = (table: Table, name: string, otherwise: string): Sql =>
  raw(table.findColumnWithDatabaseName(name) ? `it.${name}` : otherwise);

/** `from` joins the table, as `it`, to `held.item_id`. */
async function keepRows(ctx: Context, table: Table, from: Sql, itemIds: readonly string[]): Promise<void> {
  await execute(
    ctx,
    sql`INSERT INTO bin_row (table_name, record_id, item_id, record, file_keys)
        SELECT ${table.tableName}, ${keyText(table)}, held.item_id, to_jsonb(it), ${columnOr(table, 'file_keys', `'{}'`)}
        FROM ${from} FOR UPDATE OF it ON CONFLICT DO NOTHING`,
  );
  for (const { from: other, column, isOwner } of referencesTo(ctx, table)) {
    const pointing = sql`${quotedName(other)} AS it JOIN bin_row AS held ON it.${raw(column)} = held.record_id::uuid
      WHERE held.table_name = ${table.tableName} AND held.item_id = ANY(${itemIds})`;
    if (isOwner) await keepRows(ctx, other, pointing, itemIds);
    else {
      await execute(
        ctx,
        sql`INSERT INTO bin_link (item_id, table_name, column_name, record_id, target_id)
            SELECT held.item_id, ${other.tableName}, ${column}, ${keyText(other)}, it.${raw(column)} FROM ${pointing}
            ON CONFLICT DO NOTHING`,
      );
    }
  }
}

/**
 * Deletes records so that they can be restored. The foreign keys say what goes with each and what merely loses its link,
 * so a new table is covered without more work. Checks no access.
 */
export async function moveToBin(
  given: Context,
  entity: EntityOf<Identified & { collectionId: string }>,
  ids: readonly string[],
  { beforehand, standInIds = [] }: Deletion = {},
): Promise<void> {
  // The request named the records. How much belongs to them is not its doing.
  const ctx = { ...given, budget: null };
  const table = ctx.db.dataSource.getMetadata(entity);
  const name = quotedName(table);
  await execute(
    ctx,
    sql`INSERT INTO bin_item (id, collection_id, table_name, plant_id, stand_in_ids, action_id, deleted_at)
        SELECT id, collection_id, ${table.tableName}, ${columnOr(table, 'plant_id', 'NULL')}, ${standInIds},
          ${await actionId(ctx)}, ${ctx.now()}
        FROM ${name} AS it WHERE id = ANY(${ids})`,
  );
  await keepRows(ctx, table, sql`${name} AS it JOIN unnest(${ids}::uuid[]) AS held (item_id) ON it.id = item_id`, ids);
  await beforehand?.();
  await execute(ctx, sql`DELETE FROM ${name} WHERE id = ANY(${ids})`);
  await execute(
    ctx,
    sql`DELETE FROM discarded_file WHERE key IN (SELECT unnest(file_keys) FROM bin_row WHERE item_id = ANY(${ids}))`,
  );
}
