import { isUuid, whereId } from '../../platform/access';
import type { CollectionContext } from '../../platform/context';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import type { Ordering } from '../../platform/long-lists';
import { containsWords, type SortOrder } from '../../platform/paging';
import { locationAndInside } from '../locations/location-tree';
import { type Facet, totalTallied } from '../totals/counts';
import type { PlantFilter, PlantSort, PlantSortField } from './plant.inputs';

const IS_PRINTED = sql`EXISTS (SELECT FROM qr_code WHERE plant_id = plant.id AND printed_at IS NOT NULL)`;

/** The condition on the table `plant` for the collection's plants that match. */
export function plantsMatching(ctx: CollectionContext, filter: PlantFilter | null | undefined): Sql {
  const { search, number, sourceId, plantVarietyId, locationId, parentId, statuses, tag, plantType, ids } =
    filter ?? {};
  return allOf([
    sql`plant.collection_id = ${ctx.collectionId}`,
    containsWords(sql`plant.search_text`, search),
    number && sql`plant.number = ${number}`,
    whereId(sourceId, (id) => sql`plant.source_id = ${id}`),
    whereId(plantVarietyId, (id) => sql`plant.plant_variety_id = ${id}`),
    whereId(locationId, (id) => sql`plant.location_id IN (${locationAndInside(id)})`),
    whereId(parentId, (id) => sql`plant.parent_id = ${id}`),
    statuses && statuses.length > 0 && sql`plant.status = ANY(${statuses})`,
    tag && sql`${tag} = ANY(plant.tags)`,
    plantType &&
      sql`EXISTS (SELECT FROM plant_variety WHERE id = plant.plant_variety_id AND plant_type = ${plantType})`,
    filter?.labelPrinted != null && sql`${IS_PRINTED} = ${filter.labelPrinted}`,
    ids && sql`plant.id = ANY(${ids.filter(isUuid)})`,
  ]);
}

/** The index of text is the whole server's and slows as that grows. So few plants are quicker to read through. */
const FEW_PLANTS = 3000;

/** As `plantsMatching`, for a list that is searched again with each letter typed. */
export async function plantsListed(ctx: CollectionContext, filter: PlantFilter | null | undefined): Promise<Sql> {
  if (!filter?.search || (await totalTallied(ctx, ctx.collectionId, 'status')) > FEW_PLANTS) {
    return plantsMatching(ctx, filter);
  }
  // `IS TRUE` keeps the planner from the index.
  const found = sql`(${containsWords(sql`plant.search_text`, filter.search)}) IS TRUE`;
  return allOf([plantsMatching(ctx, { ...filter, search: null }), found]);
}

/** A way to count the plants that match from the tallies, if one tally is all that it takes. */
export function tallyMatching(
  ctx: CollectionContext,
  filter: PlantFilter | null | undefined,
): (() => Promise<number>) | undefined {
  const { statuses, tag, sourceId, locationId, plantVarietyId } = filter ?? {};
  const conditions = Object.values(filter ?? {}).filter((value) => value != null).length;
  const total = (facet: Facet, labels?: Sql) => (): Promise<number> =>
    totalTallied(ctx, ctx.collectionId, facet, labels);
  if (conditions === 0) return total('status');
  if (conditions > 1) return undefined;
  if (statuses) return total('status', statuses.length > 0 ? sql`label = ANY(${statuses})` : undefined);
  if (tag) return total('tag', sql`label = ${tag}`);
  if (sourceId) return total('source', sql`label = ${sourceId.toLowerCase()}`);
  if (plantVarietyId) return total('variety', sql`label = ${plantVarietyId.toLowerCase()}`);
  if (!locationId || !isUuid(locationId)) return undefined;
  return total('location', sql`label IN (SELECT id::text FROM (${locationAndInside(locationId)}) AS inside)`);
}

const SORTS: Record<PlantSortField, { column: string; usualOrder: SortOrder }> = {
  NAME: { column: 'plant.display_name', usualOrder: 'ASC' },
  NUMBER: { column: 'plant.number', usualOrder: 'ASC' },
  PLANTED_DATE: { column: 'plant.planted_date', usualOrder: 'DESC' },
  CREATED_AT: { column: 'plant.created_at', usualOrder: 'DESC' },
  UPDATED_AT: { column: 'plant.updated_at', usualOrder: 'DESC' },
};

export function plantOrder(sort: PlantSort | null | undefined): Ordering {
  const by = sort?.by ?? 'CREATED_AT';
  const order = sort?.order ?? SORTS[by].usualOrder;
  return [
    [SORTS[by].column, order, by === 'PLANTED_DATE'],
    ['plant.number', order],
    ['plant.id', order],
  ];
}
