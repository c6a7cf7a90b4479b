import { type FieldFormat, isAmount, spanIn } from '../../contract/fields';
import { IMPORT_FIELDS, IMPORT_LIMITS, type ImportField } from '../../contract/imports';
import { MAX_COUNT } from '../../contract/limits';
import { isWholeDay, readPartialDate } from '../../contract/partial-dates';
import type { CollectionContext } from '../../platform/context';
import { idsOf, rowsInBatches } from '../../platform/database/batches';
import { sql } from '../../platform/database/sql';
import { giveWay, paced } from '../../platform/give-way';
import { fieldsByName } from '../fields/field-store';
import { type NamedPlant, selectNamed } from '../imports/named-plants';
import { loadLocationPath } from '../locations/location-tree';
import { plantsMatching } from '../plants/plant-filter';
import { plantOrderBy } from '../plants/plant-order';
import type { ExtraField } from '../plants/plant.entity';
import type { PlantFilter, PlantSort } from '../plants/plant.inputs';
import { type Cell, PLANT_CELLS } from './cells';
import { HEADINGS, SOURCE_TYPE_CELLS } from './fixed-words';
import { pairHeadings } from './paired-fields';

export interface Table {
  headings: string[];
  /** Read from the database as they are asked for. */
  rows: AsyncIterable<Cell[]>;
}

const FIELDS = IMPORT_FIELDS.filter((field) => field !== 'extra' && field !== 'botanicalName');
const ROOM_FOR_EXTRAS = IMPORT_LIMITS.columns - FIELDS.length;

/** Each field by a key that tells a plant's second field of one name from its first. */
export function keyed<T extends Pick<ExtraField, 'name'>>(fields: readonly T[]): Array<[key: string, field: T]> {
  const seen = new Map<string, number>();
  return fields.map((field) => {
    const nth = (seen.get(field.name) ?? 0) + 1;
    seen.set(field.name, nth);
    return [`${nth} ${field.name}`, field];
  });
}

/** The extra fields that get a column of their own, by key, and how many pairs of columns the rest need. */
async function extraColumnsOf(
  { db }: CollectionContext,
  ids: string[],
): Promise<{ names: Map<string, string>; pairs: number }> {
  const select = sql`SELECT jsonb_path_query_array(extra_fields, '$[*].name') AS names FROM plant WHERE id = wanted::uuid`;
  const names = new Map<string, string>();
  let most = 0;
  for await (const plants of rowsInBatches<{ names: string[] }>(db, ids, select)) {
    await paced(plants, (plant) => {
      most = Math.max(most, plant.names.length);
      if (names.size > ROOM_FOR_EXTRAS) return;
      for (const [key, { name }] of keyed(plant.names.map((each) => ({ name: each })))) names.set(key, name);
    });
  }
  const pairs = names.size > ROOM_FOR_EXTRAS ? Math.min(most, MAX_COUNT.extraFields) : 0;
  return { names: new Map([...names].slice(0, ROOM_FOR_EXTRAS - 2 * pairs)), pairs };
}

/** A number or a whole day that fits its field is written as one, so that a spreadsheet can reckon with it. */
export function cellOfValue(field: FieldFormat | undefined, text: string): Cell {
  if (field && isAmount(field.kind)) return spanIn(field, text)?.[0] ?? text;
  const date = field?.kind === 'DATE' && readPartialDate(text, field.dateOrder);
  return date && isWholeDay(date) ? { day: date } : text;
}

export function cellsOf(plant: NamedPlant, location: string | undefined): Partial<Record<ImportField, Cell>> {
  const shown: Record<(typeof FIELDS)[number], unknown> = {
    ...plant,
    location,
    sourceType: plant.sourceType && SOURCE_TYPE_CELLS[plant.sourceType],
  };
  for (const { field, format } of PLANT_CELLS) if (plant[field] !== null) shown[field] = format.write(plant[field]);
  shown.plantedDate ??= plant.plantedAbout;
  return Object.fromEntries(FIELDS.map((field) => [field, shown[field] ?? '']));
}

/** A row for each plant, in no more columns than an import takes. */
export async function exportTable(
  ctx: CollectionContext,
  filter: PlantFilter | null | undefined,
  sort: PlantSort | null | undefined,
): Promise<Table> {
  const ids = await idsOf(
    ctx.db,
    sql`SELECT id FROM plant WHERE ${await plantsMatching(ctx, filter)} ORDER BY ${await plantOrderBy(ctx, ctx.collectionId, sort)}`,
  );
  const { names, pairs } = await extraColumnsOf(ctx, ids);
  const fields = await fieldsByName(ctx, ctx.collectionId);
  const columns = new Map([...names.keys()].map((key, at) => [key, FIELDS.length + at]));
  const headings = [
    ...FIELDS.map((field) => HEADINGS[field]),
    ...names.values(),
    ...Array.from({ length: pairs }, (_, nth) => pairHeadings(nth)).flat(),
  ];

  function rowOf(plant: NamedPlant, location: string | undefined): Cell[] {
    const own = cellsOf(plant, location);
    const cells = [...FIELDS.map((field) => own[field] ?? ''), ...Array<Cell>(names.size).fill('')];
    for (const [key, { name, value }] of keyed(plant.extraFields)) {
      const at = columns.get(key);
      if (at !== undefined) cells[at] = cellOfValue(fields.get(name), value);
      else if (value) cells.push(name, value);
    }
    return cells.concat(Array<Cell>(Math.max(0, headings.length - cells.length)).fill(''));
  }

  const select = selectNamed(ctx, sql`WHERE id = wanted::uuid`);

  async function* rows(): AsyncGenerator<Cell[]> {
    const unmetered = { ...ctx, budget: null };
    for await (const plants of rowsInBatches<NamedPlant>(ctx.db, ids, select)) {
      const paths = await Promise.all(plants.map((plant) => loadLocationPath(unmetered, plant.locationId)));
      for (const [at, plant] of plants.entries()) {
        yield rowOf(plant, paths[at]);
        await giveWay();
      }
    }
  }
  return { headings, rows: rows() };
}
