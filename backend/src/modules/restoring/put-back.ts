// Moves rows from the bin into their tables. It goes by the foreign keys, and knows no feature.
import type { Context } from '../../platform/context';
import { empty, execute, join, raw, rows, sql, type Sql } from '../../platform/database/sql';
import {
  hasKey,
  keyText,
  quotedName,
  type Reference,
  referencesFrom,
  type Table,
  tableNamed,
  targetsFirst,
} from '../../platform/database/tables';
import { sole } from '../../platform/lists';
import { nearestTo } from './nearest';

/** A link of a restored record whose target has gone. */
export interface Substitution {
  itemId: string;
  table: string;
  goneId: string;
  nearestId: string | null;
}

type Ids = readonly string[];

const heldIn = ({ tableName }: Table, itemIds: Ids): Sql =>
  sql`held.table_name = ${tableName} AND held.item_id = ANY(${itemIds})`;
const targetOf = ({ column }: Reference): Sql => sql`(held.record->>${column}::text)`;
const isLive = (link: Reference): Sql =>
  sql`EXISTS (SELECT FROM ${quotedName(link.to)} WHERE id = ${targetOf(link)}::uuid)`;
/** Holds for the row `target` of the bin that `held` points to. */
const isTarget = (link: Reference): Sql =>
  sql`target.table_name = ${link.to.tableName} AND target.record_id = ${targetOf(link)}`;

/**
 * A row that belongs to two things, such as a photo's place in an entry, waits with the one that stays in the bin.
 * So do the links to it.
 */
async function leaveWithOtherOwner(ctx: Context, link: Reference, itemIds: Ids): Promise<void> {
  await execute(
    ctx,
    sql`WITH waiting AS (
          UPDATE bin_row AS held SET item_id = target.item_id FROM bin_row AS target
          WHERE ${heldIn(link.from, itemIds)} AND ${isTarget(link)} AND target.item_id <> ALL(${itemIds})
          RETURNING held.record_id, held.item_id
        ) UPDATE bin_link AS cut SET item_id = waiting.item_id FROM waiting
          WHERE cut.item_id = ANY(${itemIds}) AND cut.target_id::text = waiting.record_id`,
  );
}

/** Leads each link whose target has gone to the nearest thing. If the target is in the bin, restoring it mends the link. */
async function substitute(ctx: Context, link: Reference, itemIds: Ids): Promise<Substitution[]> {
  const { from, column, to } = link;
  const isBroken = sql`${heldIn(from, itemIds)} AND ${targetOf(link)} IS NOT NULL AND NOT ${isLive(link)}
    AND NOT EXISTS (SELECT FROM bin_row AS target WHERE ${isTarget(link)} AND target.item_id = ANY(${itemIds}))`;
  const gone = await rows<{ id: string }>(
    ctx,
    sql`SELECT DISTINCT ${targetOf(link)} AS id FROM bin_row AS held WHERE ${isBroken}`,
  );
  if (gone.length === 0) return [];
  const nearest: Record<string, string | null> = {};
  for (const { id } of gone) nearest[id] = await nearestTo(ctx, to.tableName, id);

  const moved = await rows<Pick<Substitution, 'itemId' | 'goneId'>>(
    ctx,
    sql`WITH broken AS (
          SELECT held.record_id, held.item_id, ${targetOf(link)} AS gone_id FROM bin_row AS held WHERE ${isBroken}
        ), noted AS (
          INSERT INTO bin_link (item_id, table_name, column_name, record_id, target_id)
          SELECT target.item_id, ${from.tableName}, ${column}, broken.record_id, gone_id::uuid
          FROM broken JOIN bin_row AS target ON target.table_name = ${to.tableName} AND target.record_id = gone_id
          ON CONFLICT DO NOTHING
        ), changed AS (
          UPDATE bin_row AS held
          SET record = record || jsonb_build_object(${column}::text, ${JSON.stringify(nearest)}::jsonb->gone_id)
          FROM broken WHERE held.table_name = ${from.tableName} AND held.record_id = broken.record_id
        ) SELECT item_id, gone_id FROM broken WHERE record_id = item_id::text`,
  );
  return moved.map((each) => ({ ...each, table: to.tableName, nearestId: nearest[each.goneId] ?? null }));
}

/** A column that a migration has added since gets its default. A row whose owner has gone for good is passed over. */
async function insertRows(ctx: Context, table: Table, itemIds: Ids): Promise<void> {
  const names = table.columns.map(({ databaseName }) => raw(`"${databaseName}"`));
  const values = table.columns.map((column) => {
    const fallback = column.isNullable ? undefined : table.dataSource.driver.normalizeDefault(column);
    return raw(`coalesce(was."${column.databaseName}", ${fallback ?? 'NULL'})`);
  });
  const owners = referencesFrom(table)
    .filter(({ isOwner }) => isOwner)
    .map((link) => sql`AND (${targetOf(link)} IS NULL OR ${isLive(link)})`);
  await execute(
    ctx,
    sql`WITH back AS (
          INSERT INTO ${quotedName(table)} AS it (${join(names)})
          SELECT ${join(values)} FROM bin_row AS held, jsonb_populate_record(NULL::${quotedName(table)}, record) AS was
          WHERE ${heldIn(table, itemIds)} ${join([empty, ...owners], ' ')}
          ON CONFLICT DO NOTHING RETURNING ${keyText(table)} AS record_id
        ) UPDATE bin_row AS held SET file_keys = '{}' FROM back
          WHERE held.table_name = ${table.tableName} AND held.record_id = back.record_id AND file_keys <> '{}'`,
  );
}

/** Points rows to the restored ones again, in the bin too, unless someone has since pointed them elsewhere. */
async function mendLinks(ctx: Context, itemIds: Ids): Promise<void> {
  const kinds = await rows<{ tableName: string; columnName: string }>(
    ctx,
    sql`SELECT DISTINCT table_name, column_name FROM bin_link WHERE item_id = ANY(${itemIds})`,
  );
  for (const { tableName, columnName } of kinds) {
    const table = tableNamed(ctx, tableName);
    const { to } = sole(referencesFrom(table).filter(({ column }) => column === columnName));
    // Of two links from one row, the one that was cut first is the one that a gardener made.
    const links = sql`(SELECT DISTINCT ON (record_id) record_id, target_id, stand_in_ids
      FROM bin_link AS link JOIN bin_item AS item ON item.id = item_id
      WHERE item_id = ANY(${itemIds}) AND link.table_name = ${tableName} AND column_name = ${columnName}
        AND EXISTS (SELECT FROM ${quotedName(to)} WHERE id = link.target_id)
      ORDER BY record_id, deleted_at, cardinality(stand_in_ids) DESC) AS link`;
    const isCut = (now: Sql): Sql => sql`(${now} IS NULL OR ${now} = ANY(stand_in_ids))`;
    await execute(
      ctx,
      sql`UPDATE ${quotedName(table)} AS it SET ${raw(columnName)} = link.target_id FROM ${links}
          WHERE ${hasKey(table, sql`link.record_id`)} AND ${isCut(sql`it.${raw(columnName)}`)}`,
    );
    await execute(
      ctx,
      sql`UPDATE bin_row AS held SET record = record || jsonb_build_object(${columnName}::text, link.target_id) FROM ${links}
          WHERE held.table_name = ${tableName} AND held.record_id = link.record_id
            AND ${isCut(sql`(record->>${columnName}::text)::uuid`)}`,
    );
  }
}

/** Takes the items out of the bin. Their owners must be in their tables, or among them. */
export async function putBack(ctx: Context, itemIds: Ids): Promise<Substitution[]> {
  const held = await rows<{ tableName: string }>(
    ctx,
    sql`SELECT DISTINCT table_name FROM bin_row WHERE item_id = ANY(${itemIds})`,
  );
  let substitutions: Substitution[] = [];
  for (const table of targetsFirst(held.map(({ tableName }) => tableNamed(ctx, tableName)))) {
    for (const link of referencesFrom(table)) {
      if (link.isOwner) await leaveWithOtherOwner(ctx, link, itemIds);
      else substitutions = substitutions.concat(await substitute(ctx, link, itemIds));
    }
    await insertRows(ctx, table, itemIds);
  }
  await mendLinks(ctx, itemIds);
  await execute(ctx, sql`DELETE FROM merged_record WHERE id = ANY(${itemIds})`);
  await execute(ctx, sql`DELETE FROM bin_item WHERE id = ANY(${itemIds})`);
  return substitutions;
}
