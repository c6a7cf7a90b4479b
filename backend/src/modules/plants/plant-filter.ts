import { isUuid, whereId } from '../../platform/access';
import type { CollectionContext } from '../../platform/context';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { containsWords, direction, type SortOrder } from '../../platform/paging';
import { locationAndInside } from '../locations/location.service';
import type { PlantFilter, PlantSort, PlantSortField } from './plant.inputs';

const IS_PRINTED = sql`EXISTS (SELECT FROM qr_code WHERE plant_id = plant.id AND printed_at IS NOT NULL)`;

const SEARCHED_TEXT = sql`concat_ws(' ', plant.search_text,
  (SELECT search_text FROM plant_variety WHERE id = plant.plant_variety_id),
  (SELECT name_key FROM plant_source WHERE id = plant.source_id))`;

/** The condition on the table `plant` for the collection's plants that match. */
export function plantsMatching(ctx: CollectionContext, filter: PlantFilter | null | undefined): Sql {
  const { search, number, sourceId, plantVarietyId, locationId, parentId, statuses, tag, plantType, ids } =
    filter ?? {};
  return allOf([
    sql`plant.collection_id = ${ctx.collectionId}`,
    containsWords(SEARCHED_TEXT, search),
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

const SORTS: Record<PlantSortField, { column: Sql; usualOrder: SortOrder }> = {
  NAME: { column: sql`plant.display_name`, usualOrder: 'ASC' },
  NUMBER: { column: sql`plant.number`, usualOrder: 'ASC' },
  PLANTED_DATE: { column: sql`plant.planted_date`, usualOrder: 'DESC' },
  CREATED_AT: { column: sql`plant.created_at`, usualOrder: 'DESC' },
  UPDATED_AT: { column: sql`plant.updated_at`, usualOrder: 'DESC' },
};

export function plantOrder(sort: PlantSort | null | undefined): Sql {
  const by = sort?.by ?? 'CREATED_AT';
  const order = direction(sort?.order ?? SORTS[by].usualOrder);
  const undatedLast = by === 'PLANTED_DATE' ? sql`NULLS LAST` : sql``;
  return sql`${SORTS[by].column} ${order} ${undatedLast}, plant.number ${order}, plant.id`;
}
