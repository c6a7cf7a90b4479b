// Work on all the values of one field, a batch at a time.
import type { NamedValue } from '../../contract/fields';
import type { Context } from '../../platform/context';
import { idsOf, rowsInBatches } from '../../platform/database/batches';
import { wholeRecords } from '../../platform/database/records';
import { execute, rows, sql, type Sql } from '../../platform/database/sql';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { loader } from '../../platform/loaders';
import { numberOf, valuesOf } from '../fields/field-store';
import type { Field, FieldValue } from '../fields/field.entity';
import { savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';

const PLANTS_AT_ONCE = 100;

export async function* valuesInBatches({ db }: Context, field: Field): AsyncGenerator<FieldValue[]> {
  const ids = await idsOf(db, sql`SELECT plant_id ${valuesOf(field.id)} ORDER BY plant_number`);
  yield* rowsInBatches(
    db,
    ids,
    sql`SELECT * FROM field_value WHERE plant_id = wanted::uuid AND field_id = ${field.id}`,
  );
}

/** After a change in how the field is read. */
export async function readAgain(ctx: Context, field: Field): Promise<void> {
  for await (const values of valuesInBatches(ctx, field)) {
    await execute(
      { db: ctx.db },
      sql`UPDATE field_value SET number = given.number
          FROM unnest(${values.map(({ plantId }) => plantId)}::uuid[], ${values.map(({ text }) => numberOf(field, text))}::float8[])
            AS given (id, number)
          WHERE plant_id = given.id AND field_id = ${field.id} AND field_value.number IS DISTINCT FROM given.number`,
    );
  }
}

const holds = (column: Sql, name: string): Sql => sql`${column} @> ${JSON.stringify([{ name }])}::jsonb`;

/** Changes and saves each plant that has the field. They have not really moved, so their journals are told nothing. */
export async function changePlantsWith(
  given: Context,
  { collectionId, name }: Field,
  change: (plant: Plant) => void | Promise<void>,
): Promise<void> {
  const ctx = { ...given, budget: null };
  const ids = await idsOf(
    ctx.db,
    sql`SELECT id FROM plant WHERE collection_id = ${collectionId} AND ${holds(sql`extra_fields`, name)} ORDER BY id FOR NO KEY UPDATE`,
  );
  for (const batch of batchesOf(ids, PLANTS_AT_ONCE)) {
    const plants = await wholeRecords(ctx, Plant, sql`WHERE id = ANY(${batch}) ORDER BY id`);
    for (const plant of plants) await change(plant);
    await savePlants(ctx, plants, { tellsJournal: false });
    await giveWay();
  }
}

export const without = (values: readonly NamedValue[], name: string): NamedValue[] =>
  values.filter((each) => each.name !== name);

/** Plants in the bin must come back under the field's new name. */
export async function renameInBin(ctx: Context, { collectionId, name }: Field, newName: string): Promise<void> {
  await execute(
    { db: ctx.db },
    sql`UPDATE bin_row SET record = jsonb_set(record, '{extra_fields}', (
          SELECT jsonb_agg(CASE WHEN extra->>'name' = ${name} THEN extra || ${JSON.stringify({ name: newName })}::jsonb ELSE extra END)
          FROM jsonb_array_elements(record->'extra_fields') AS extra))
        WHERE table_name = 'plant' AND item_id IN (SELECT id FROM bin_item WHERE collection_id = ${collectionId})
          AND ${holds(sql`record->'extra_fields'`, name)}`,
  );
}

export const loadValueCount = loader(async (ctx, ids) => {
  const counts = await rows<{ id: string; count: number }>(
    ctx,
    sql`SELECT wanted AS id, (SELECT count(*)::int ${valuesOf(sql`wanted`)}) AS count FROM unnest(${ids}::uuid[]) AS wanted`,
  );
  return new Map(counts.map(({ id, count }) => [id, count]));
});
