// Each column of `contract/columns.ts` as SQL on the row `plant`.
import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import type { CareKind } from '../../contract/care';
import { type BuiltInColumn, fieldIdOf, isBuiltIn, PLANT_COLUMNS } from '../../contract/columns';
import { startOfDay } from '../../contract/days';
import type { FieldFormat } from '../../contract/fields';
import { msg } from '../../contract/message';
import { type Context, todayOf } from '../../platform/context';
import { join, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { invalid, notFound } from '../../platform/errors';
import { FIELD_NOT_FOUND, fieldsOf } from '../fields/field-store';
import type { Field } from '../fields/field.entity';
import { outsideIn, PATH_SEPARATOR } from '../locations/location-tree';
import type { Location } from '../locations/location.entity';

/** Null where a plant has none. */
export interface Value {
  text: Sql;
  /** As in `FieldValue.number`. */
  number: Sql;
}

export interface Column extends Value {
  format: FieldFormat;
  /** Holds for the plants whose value passes the test. */
  where(test: (value: Value) => Sql): Sql;
  /** Set for one of the collection's own. */
  fieldId?: string;
  /** For a column with several values: a set of them, each of which is a group. */
  each?: Sql;
}

type Source = Value & Partial<Column>;

const words = (text: Sql): Value => ({ text: sql`(${text})::text COLLATE human`, number: sql`NULL::float8` });
const dated = (day: Sql, text = sql`${day}::text`): Value => ({
  ...words(text),
  number: sql`to_char(${day}, 'YYYYMMDD')::float8`,
});
const lastTime = (kind: CareKind): Value =>
  dated(sql`(SELECT max(date) FROM journal_entry WHERE plant_id = plant.id AND kind = ${kind})`);

/** A column of a record that plants point to. It is tested once for each record, and not for each plant. */
function linked(link: string, from: Sql, text: Sql): Source {
  const value = words(text);
  return {
    ...words(sql`SELECT ${text} FROM ${from} WHERE it.id = plant.${raw(link)}`),
    where: (test) => sql`EXISTS (SELECT FROM ${from} WHERE it.id = plant.${raw(link)} AND ${test(value)})`,
  };
}

const ofVariety = (text: Sql): Source =>
  linked(
    'plant_variety_id',
    sql`plant_variety AS it JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id`,
    text,
  );

/** Locations nest a thousand deep, and their whole paths would cost the square of that. */
const LONGEST_PATH = 500;

async function locationPaths(ctx: Context, collectionId: string): Promise<Value> {
  const all = await rows<Location>(
    ctx,
    sql`SELECT id, parent_id, name FROM location WHERE collection_id = ${collectionId}`,
  );
  const paths: Record<string, string> = {};
  for (const [{ id, parentId, name }] of outsideIn(all)) {
    const outer = paths[parentId ?? ''];
    paths[id] = outer && outer.length < LONGEST_PATH ? outer + PATH_SEPARATOR + name : name;
  }
  return words(sql`${JSON.stringify(paths)}::jsonb->>plant.location_id::text`);
}

/** By today's offset, since the database need not know the gardener's time zone by name. */
function dayOfInstant(ctx: Context, column: Sql): Value {
  const today = todayOf(ctx);
  const ahead = Date.parse(today) - startOfDay(ctx.viewer?.timeZone ?? 'UTC', today).getTime();
  return dated(sql`((${column} AT TIME ZONE 'UTC') + ${ahead}::int * interval '1 millisecond')::date`);
}

/** Quoted as a spreadsheet's cell has it, so that editing the column does not split a tag with a comma. */
const TAG_AS_TYPED = sql`CASE WHEN tag ~ '[,;|"]' THEN '"' || replace(tag, '"', '""') || '"' ELSE tag END`;

export const PLANTED_FROM = 'coalesce(plant.planted_date, first_day_of(plant.planted_about))';

const BUILT_IN: Record<BuiltInColumn, (ctx: Context, collectionId: string) => Source | Promise<Source>> = {
  name: () => words(sql`plant.display_name`),
  number: () => words(sql`plant.number`),
  variety: () =>
    ofVariety(sql`concat_ws(' ', genus.name, CASE WHEN species.name <> ${UNKNOWN_SPECIES} OR cultivar_name IS NULL
      THEN species.name END, subspecies, '''' || cultivar_name || '''')`),
  genus: () => ofVariety(sql`genus.name`),
  family: () => ofVariety(sql`genus.family`),
  status: () => words(sql`plant.status`),
  quantity: () => ({ ...words(sql`plant.quantity`), number: sql`plant.quantity::float8` }),
  location: locationPaths,
  source: () => linked('source_id', sql`plant_source AS it`, sql`it.name`),
  planted: () => dated(raw(PLANTED_FROM), sql`coalesce(plant.planted_date::text, plant.planted_about)`),
  acquired: () => dated(sql`first_day_of(plant.acquired_date)`, sql`plant.acquired_date`),
  tags: () => ({
    ...words(sql`nullif(array_to_string(ARRAY(SELECT ${TAG_AS_TYPED} FROM unnest(plant.tags) AS tag), ', '), '')`),
    each: sql`unnest(plant.tags)`,
    where: (test) => sql`EXISTS (SELECT FROM unnest(plant.tags) AS tag WHERE ${test(words(sql`tag`))})`,
  }),
  notes: () => words(sql`plant.notes`),
  publicNote: () => words(sql`plant.public_note`),
  added: (ctx) => dayOfInstant(ctx, sql`plant.created_at`),
  changed: (ctx) => dayOfInstant(ctx, sql`plant.updated_at`),
  lastWatered: () => lastTime('WATER'),
  lastFed: () => lastTime('FEED'),
  lastRepotted: () => lastTime('REPOT'),
  lastBloomed: () => lastTime('BLOOM'),
  lastSeen: () => dated(sql`(SELECT max(date) FROM sighting WHERE plant_id = plant.id AND is_found)`),
};

export const STORED_VALUE: Value = { text: sql`value.text`, number: sql`value.number` };

function columnOfField(field: Field): Column {
  const from = sql`FROM field_value AS value WHERE value.plant_id = plant.id AND value.field_id = ${field.id}`;
  return {
    fieldId: field.id,
    format: field,
    text: sql`(SELECT value.text ${from})`,
    number: sql`(SELECT value.number ${from})`,
    where: (test) => sql`EXISTS (SELECT ${from} AND ${test(STORED_VALUE)})`,
  };
}

/** Undefined for a field that the collection does not have. */
export async function findColumn(ctx: Context, collectionId: string, key: string): Promise<Column | undefined> {
  if (isBuiltIn(key)) {
    const source = await BUILT_IN[key](ctx, collectionId);
    return { format: PLANT_COLUMNS[key], where: (test) => sql`coalesce(${test(source)}, FALSE)`, ...source };
  }
  const id = fieldIdOf(key)?.toLowerCase();
  if (id === undefined) throw invalid('column', msg('There is no column called {name}', { name: key }));
  const field = (await fieldsOf(ctx, collectionId)).find((each) => each.id === id);
  return field && columnOfField(field);
}

export async function requireColumn(ctx: Context, collectionId: string, key: string): Promise<Column> {
  const column = await findColumn(ctx, collectionId, key);
  if (!column) throw notFound(FIELD_NOT_FOUND);
  return column;
}

/** The field of exactly this name, or else one that differs only in case. */
export async function requireColumnNamed(ctx: Context, collectionId: string, name: string): Promise<Column> {
  const fields = await fieldsOf(ctx, collectionId);
  const field =
    fields.find((each) => each.name === name) ?? fields.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!field) throw invalid('name', msg('There is no field called {name}', { name }));
  return columnOfField(field);
}

/** The text of each column, by the plant's id. A field that has been deleted is empty. Checks no access. */
export async function loadCells(
  ctx: Context,
  collectionId: string,
  plantIds: readonly string[],
  keys: readonly string[],
): Promise<Map<string, Array<string | null>>> {
  const columns = await Promise.all(keys.map((key) => findColumn(ctx, collectionId, key)));
  const texts = join([sql`NULL::text`, ...columns.map((column) => column?.text ?? sql`NULL`)]);
  const found = await rows<{ id: string; cells: Array<string | null> }>(
    ctx,
    sql`SELECT id, ARRAY[${texts}] AS cells FROM plant WHERE id = ANY(${plantIds}) AND collection_id = ${collectionId}`,
  );
  return new Map(found.map(({ id, cells }) => [id, cells.slice(1)]));
}
