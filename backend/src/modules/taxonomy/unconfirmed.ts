import type { Context } from '../../platform/context';
import { count, execute, raw, rows, sql, type Sql, withoutIndex } from '../../platform/database/sql';
import { noteMerge } from '../changes/records';
import { rowsIn } from '../totals/counts';
import type { Genus } from './genus.entity';
import type { Species } from './species.entity';

export type TaxonTable = 'genus' | 'species' | 'plant_variety';

/** What leads from a row of each table to its plants. */
const PLANTS_OF: Record<TaxonTable, Sql> = {
  plant_variety: sql`plant WHERE plant.plant_variety_id = plant_variety.id`,
  species: sql`plant_variety AS kind JOIN plant ON plant.plant_variety_id = kind.id WHERE kind.species_id = species.id`,
  genus: sql`species AS kin JOIN plant_variety AS kind ON kind.species_id = kin.id
    JOIN plant ON plant.plant_variety_id = kind.id WHERE kin.genus_id = genus.id`,
};

/** A name that an import made is seen only by the collections that have a plant of it, until it is confirmed. */
export const isSeen = ({ viewer }: Context, table: TaxonTable): Sql =>
  isSeenBy([...(viewer?.roles.keys() ?? [])], table);

export function isSeenBy(collectionIds: string[], table: TaxonTable): Sql {
  const isOwn = withoutIndex(sql`plant.collection_id = ANY(${collectionIds}::uuid[])`);
  // With OFFSET it asks row by row, and so only of the few that are unconfirmed.
  return sql`(${raw(table)}.is_confirmed OR EXISTS (SELECT FROM ${PLANTS_OF[table]} AND ${isOwn} OFFSET 0))`;
}

export async function countSeen(ctx: Context, table: TaxonTable): Promise<number> {
  const unseen = sql`FROM ${raw(table)} WHERE NOT is_confirmed AND NOT ${isSeen(ctx, table)}`;
  return (await rowsIn(ctx, table)) - (await count(ctx, unseen));
}

/** Confirms those of the species, and of their genera, that are not yet. */
export async function confirmSpecies(ctx: Context, species: readonly Species[]): Promise<void> {
  await confirmRows(ctx, 'species', species);
  await confirmRows(
    ctx,
    'genus',
    species.map(({ genus }) => genus),
  );
}

export async function confirmRows(
  ctx: Context,
  table: TaxonTable,
  taxa: ReadonlyArray<{ id: string; isConfirmed: boolean }>,
): Promise<void> {
  const ids = taxa.filter((taxon) => !taxon.isConfirmed).map(({ id }) => id);
  if (ids.length > 0) await execute(ctx, sql`UPDATE ${raw(table)} SET is_confirmed = true WHERE id = ANY(${ids})`);
  for (const taxon of taxa) taxon.isConfirmed = true;
}

/** Other collections' records of the same names give their plants to these varieties, and go. */
export async function absorbTwins(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const twins = await rows<{ id: string; keptId: string }>(
    ctx,
    sql`SELECT twin.id, kept.id AS kept_id FROM plant_variety AS kept JOIN plant_variety AS twin USING (species_id, name_key)
      WHERE kept.id = ANY(${ids}) AND NOT twin.is_confirmed AND twin.id <> ALL(${ids}) FOR UPDATE OF twin`,
  );
  for (const { id, keptId } of twins) {
    await moveUses(ctx, id, keptId);
    await execute(ctx, sql`DELETE FROM plant_variety WHERE id = ${id}`);
  }
}

/** Gives all that points to one variety to another. A collection with crop values for both keeps those of the other. */
export async function moveUses(ctx: Context, fromId: string, intoId: string): Promise<void> {
  await execute(
    ctx,
    sql`DELETE FROM own_crop WHERE plant_variety_id = ${fromId}
      AND collection_id IN (SELECT collection_id FROM own_crop WHERE plant_variety_id = ${intoId})`,
  );
  for (const table of ['plant', 'gift', 'wish', 'own_crop', 'past_crop', 'planned_sowing'])
    await execute(ctx, sql`UPDATE ${raw(table)} SET plant_variety_id = ${intoId} WHERE plant_variety_id = ${fromId}`);
  await noteMerge(ctx, [fromId], intoId);
}

/** Collections share an unconfirmed genus, so it keeps the family that one gave it only if the next gives the same. */
export async function dropDisputedFamilies(
  ctx: Context,
  collectionId: string,
  given: ReadonlyArray<{ genus: Genus; family: string | null }>,
): Promise<void> {
  const ids = given.flatMap(({ genus, family }) => (!genus.isConfirmed && genus.family !== family ? genus.id : []));
  if (ids.length === 0) return;
  await execute(
    ctx,
    sql`UPDATE genus SET family = NULL WHERE id = ANY(${ids}) AND family IS NOT NULL AND NOT ${isSeenBy([collectionId], 'genus')}`,
  );
}

/** Deletes the unconfirmed ones among these rows that nothing uses, and gives what they belonged to. */
async function dropUnused(ctx: Context, table: TaxonTable, ids: string[], use: Sql, parent: Sql): Promise<string[]> {
  if (ids.length === 0) return [];
  // A row that is locked is being given a plant.
  const dropped = await rows<{ id: string }>(
    ctx,
    sql`DELETE FROM ${raw(table)} WHERE id IN (SELECT id FROM ${raw(table)} AS it
      WHERE id = ANY(${ids}) AND NOT is_confirmed AND NOT EXISTS (${use}) FOR UPDATE SKIP LOCKED) RETURNING ${parent} AS id`,
  );
  return dropped.map(({ id }) => id);
}

export async function dropEmptySpecies(ctx: Context, ids: string[]): Promise<void> {
  const varieties = sql`SELECT FROM plant_variety WHERE species_id = it.id`;
  const genera = await dropUnused(ctx, 'species', ids, varieties, sql`genus_id`);
  await dropUnused(ctx, 'genus', genera, sql`SELECT FROM species WHERE genus_id = it.id`, sql`id`);
}

/** Notes a collection's unconfirmed names, and returns what takes away those that have since been left unused. */
export async function watchUnconfirmed(ctx: Context, collectionId: string): Promise<() => Promise<void>> {
  const held = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM plant_variety WHERE NOT is_confirmed
      AND EXISTS (SELECT FROM ${PLANTS_OF.plant_variety} AND collection_id = ${collectionId})`,
  );
  const uses = sql`SELECT FROM plant WHERE plant_variety_id = it.id UNION ALL SELECT FROM gift WHERE plant_variety_id = it.id
    UNION ALL SELECT FROM wish WHERE plant_variety_id = it.id
    UNION ALL SELECT FROM past_crop WHERE plant_variety_id = it.id
    UNION ALL SELECT FROM planned_sowing WHERE plant_variety_id = it.id
    UNION ALL SELECT WHERE it.id::text IN (SELECT record->>'plant_variety_id' FROM bin_item AS item
      JOIN bin_row ON item_id = item.id AND bin_row.table_name = 'plant' WHERE collection_id = ${collectionId})`;
  const ids = held.map(({ id }) => id);
  return async () => dropEmptySpecies(ctx, await dropUnused(ctx, 'plant_variety', ids, uses, sql`species_id`));
}
