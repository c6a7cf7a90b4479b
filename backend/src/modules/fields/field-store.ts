import { type NamedValue, spanIn, valueNamed } from '../../contract/fields';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { execute, onlyRow, rows, sql, type Sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { loader } from '../../platform/loaders';
import { Field, FieldValue } from './field.entity';

export const FIELD_NOT_FOUND = msg('Field not found');
export const ownedFields = ownedRecords(Field, FIELD_NOT_FOUND);

const loadByCollection = loader(async (ctx, ids) => {
  const found = await rows<Field>(
    ctx,
    sql`SELECT * FROM field WHERE collection_id = ANY(${ids}) ORDER BY position, name`,
  );
  return groupBy(found, ({ collectionId }) => collectionId);
});

/** In the collection's order. Checks no access. */
export const fieldsOf = async (ctx: Context, collectionId: string): Promise<Field[]> =>
  (await loadByCollection(ctx, collectionId)) ?? [];

export const fieldsByName = async (ctx: Context, collectionId: string): Promise<Map<string, Field>> =>
  new Map((await fieldsOf(ctx, collectionId)).map((field) => [field.name, field]));

export type FieldDraft = Pick<Field, 'name'> & Partial<Omit<Field, 'collectionId' | 'position'>>;

/** Adds fields after the others. One whose name is taken is passed over. */
export async function addFields(ctx: Context, collectionId: string, drafts: readonly FieldDraft[]): Promise<void> {
  const { last } = await onlyRow<{ last: number }>(
    ctx,
    sql`SELECT coalesce(max(position), 0) AS last FROM field WHERE collection_id = ${collectionId}`,
  );
  const fields = drafts.map((draft, at) => ({ ...draft, collectionId, position: last + at + 1 }));
  await insertAll(ctx, Field, fields, { skipExisting: true });
}

/** A name that is new becomes a text field. The lock makes a change of kind wait for the values that are on their way. */
async function fieldsNamed(ctx: Context, collectionId: string, names: string[]): Promise<Map<string, Field>> {
  const statement = sql`SELECT * FROM field WHERE collection_id = ${collectionId} AND name = ANY(${names}) FOR SHARE`;
  const read = async (): Promise<Map<string, Field>> =>
    new Map((await rows<Field>(ctx, statement)).map((field) => [field.name, field]));
  const found = await read();
  const missing = names.filter((name) => !found.has(name)).map((name) => ({ name }));
  if (missing.length === 0) return found;
  await addFields(ctx, collectionId, missing);
  return read();
}

export interface Valued {
  id: string;
  collectionId: string;
  number: string;
  extraFields: readonly NamedValue[];
}

export const numberOf = (field: Field, text: string): number | null => spanIn(field, text)?.[0] ?? null;

/** Copies the values of plants that have none in `field_value` there. */
export async function indexValues(given: Context, plants: readonly Valued[]): Promise<void> {
  // The request has been charged for the plants themselves.
  const ctx = { ...given, budget: null };
  const withValues = plants.filter(({ extraFields }) => extraFields.length > 0);
  for (const [collectionId, own] of groupBy(withValues, (plant) => plant.collectionId)) {
    const namesOf = ({ extraFields }: Valued): string[] => [...new Set(extraFields.map(({ name }) => name))];
    const fields = await fieldsNamed(ctx, collectionId, [...new Set(own.flatMap(namesOf))]);
    const values: FieldValue[] = [];
    await paced(own, (plant) => {
      for (const name of namesOf(plant)) {
        const [field, text] = [fields.get(name), valueNamed(plant.extraFields, name)];
        if (!field || text === undefined) continue;
        values.push({
          plantId: plant.id,
          fieldId: field.id,
          plantNumber: plant.number,
          text,
          number: numberOf(field, text),
        });
      }
    });
    await insertAll(ctx, FieldValue, values);
  }
}

export async function reindexValues(ctx: Context, plants: readonly Valued[]): Promise<void> {
  if (plants.length === 0) return;
  await execute({ db: ctx.db }, sql`DELETE FROM field_value WHERE plant_id = ANY(${plants.map(({ id }) => id)})`);
  await indexValues(ctx, plants);
}

export const valuesOf = (fieldId: string | Sql): Sql => sql`FROM field_value WHERE field_id = ${fieldId}`;
