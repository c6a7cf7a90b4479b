import type { BuiltInColumn } from '../../contract/columns';
import { keysOf } from '../../contract/keys';
import { type PlantSortField, sortOf } from '../../contract/plant-filter';
import type { Context } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { askedRecords } from '../../platform/database/records';
import { count, sql, type Sql } from '../../platform/database/sql';
import { fetchLongPage, orderBy, type Ordering } from '../../platform/long-lists';
import { direction, type Page, type PageArgs, pageOf, readWindow } from '../../platform/paging';
import { sortText } from './column-tests';
import { type Column, PLANTED_FROM, requireColumn, requireColumnNamed, STORED_VALUE, type Value } from './columns';
import { Plant } from './plant.entity';
import type { PlantSort } from './plant.inputs';

type GivenSort = PlantSort | null | undefined;

/** The orders that an index serves, with the column that each is. */
const INDEXED: Record<PlantSortField, [expression: string, column: BuiltInColumn]> = {
  NAME: ['plant.display_name', 'name'],
  NUMBER: ['plant.number', 'number'],
  PLANTED_DATE: [PLANTED_FROM, 'planted'],
  CREATED_AT: ['plant.created_at', 'added'],
  UPDATED_AT: ['plant.updated_at', 'changed'],
};

export function plantOrder(sort: GivenSort): Ordering {
  const ofColumn = keysOf(INDEXED).find((name) => INDEXED[name][1] === sort?.column);
  const { by, order } = sortOf(ofColumn ? { by: ofColumn, order: sort?.order ?? 'ASC' } : sort);
  return [
    [INDEXED[by][0], order, by === 'PLANTED_DATE'],
    ['plant.number', order],
    ['plant.id', order],
  ];
}

async function sortedColumn(ctx: Context, collectionId: string, sort: GivenSort): Promise<Column | undefined> {
  if (sort?.field) return requireColumnNamed(ctx, collectionId, sort.field);
  const key = sort?.column;
  if (!key || Object.values(INDEXED).some(([, column]) => column === key)) return undefined;
  return requireColumn(ctx, collectionId, key);
}

/** Values that fit, then those that do not, and last the empty ones, in either direction. */
const byValue = ({ number, text }: Value, way: Sql): Sql =>
  sql`${number} ${way} NULLS LAST, CASE WHEN ${number} IS NULL THEN ${sortText(text)} END ${way} NULLS LAST,
    plant.number ${way}, plant.id ${way}`;

/** The `ORDER BY` list for the table `plant`, for reading all that match. */
export async function plantOrderBy(ctx: Context, collectionId: string, sort: GivenSort): Promise<Sql> {
  const column = await sortedColumn(ctx, collectionId, sort);
  return column ? byValue(column, direction(sort?.order ?? 'ASC')) : orderBy(plantOrder(sort));
}

/** The same order as three runs that each follow an index. A later run is read only if the page reaches it. */
function inRuns(column: Column, where: Sql, way: Sql, most: number): Sql {
  const run = (condition: Sql, key: Sql): Sql =>
    sql`(SELECT plant.id FROM field_value AS value JOIN plant ON plant.id = value.plant_id
      WHERE value.field_id = ${column.fieldId} AND ${condition} AND ${where}
      ORDER BY ${key} ${way}, value.plant_number ${way}, value.plant_id ${way} LIMIT ${most})`;
  const { number, text } = STORED_VALUE;
  return sql`${run(sql`${number} IS NOT NULL`, number)} UNION ALL ${run(sql`${number} IS NULL`, sortText(text))}
    UNION ALL (SELECT plant.id FROM plant WHERE ${where} AND NOT ${column.where(() => sql`TRUE`)}
      ORDER BY plant.number ${way}, plant.id ${way} LIMIT ${most})`;
}

interface PlantList {
  collectionId: string;
  where: Sql;
  sort: GivenSort;
  countAll: (() => Promise<number>) | undefined;
}

export async function fetchPlants(ctx: Context, list: PlantList, args: PageArgs): Promise<Page<Plant>> {
  const { collectionId, where, sort, countAll } = list;
  const column = await sortedColumn(ctx, collectionId, sort);
  if (!column) return fetchLongPage(ctx, Plant, { where, ordering: plantOrder(sort), countAll }, args);

  const { limit, offset } = readWindow(args);
  const way = direction(sort?.order ?? 'ASC');
  const ordered = column.fieldId
    ? inRuns(column, where, way, offset + limit)
    : sql`SELECT id FROM plant WHERE ${where} ORDER BY ${byValue(column, way)}`;
  const ids = await idsOf(ctx.db, sql`${ordered} LIMIT ${limit} OFFSET ${offset}`);
  const items = await askedRecords(ctx, Plant, sql`WHERE id = ANY(${ids}) ORDER BY array_position(${ids}, id)`);
  return pageOf(
    items,
    { limit, offset },
    countAll ?? ((): Promise<number> => count(ctx, sql`FROM plant WHERE ${where}`)),
  );
}
