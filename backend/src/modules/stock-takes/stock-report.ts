// Holds what was seen against the records as they are now, since plants move during a stock-take of several days.
import { MOST_IN_STOCK_TAKE, type StockOutcome } from '../../contract/stock-takes';
import { LIVING_STATUSES, type PlantStatus } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { locationAndInside, loadLocationPath, outsideIn } from '../locations/location-tree';
import type { Location } from '../locations/location.entity';
import { movedSince } from '../plants/automatic-entries';
import type { StockTake } from './stock-take.entity';
import type { StockItem, StockPlace, StockReport } from './stock-take.types';

type Node = Pick<Location, 'id' | 'parentId' | 'name'>;
type Scope = Pick<StockTake, 'collectionId' | 'locationId' | 'name'>;

interface Seen extends Omit<StockItem, 'outcome'> {
  status: PlantStatus;
  isFound: boolean | null;
  isExpected: boolean;
  hasMoved: boolean;
  finalOutcome: StockOutcome | null;
}

/** The condition on `plant` for those that should be there. Once its location has been deleted, none should. */
export function expectedIn({ collectionId, locationId, name }: Scope): Sql {
  const within = locationId
    ? sql`plant.location_id IN (${locationAndInside(locationId)})`
    : sql`${name === null}::boolean`;
  return sql`plant.collection_id = ${collectionId} AND plant.status = ANY(${LIVING_STATUSES}) AND ${within}`;
}

/** Undefined for a plant that no longer has anything to do with the stock-take. */
function outcomeOf(seen: Seen, isInside: (id: string | null, outerId: string) => boolean): StockOutcome | undefined {
  const { isFound, isExpected, hasMoved, foundInId, locationId, status } = seen;
  if (isFound) {
    const isInPlace = hasMoved || !foundInId || isInside(locationId, foundInId);
    return isInPlace && status !== 'MISSING' ? 'FOUND' : 'ELSEWHERE';
  }
  if (!isExpected) return undefined;
  return isFound === false && !hasMoved ? 'MISSING' : 'UNCHECKED';
}

export async function reportOf(ctx: Context, take: StockTake): Promise<StockReport> {
  const expected = take.closedOn ? sql`FALSE` : expectedIn(take);
  const seen = await rows<Seen>(
    ctx,
    sql`SELECT plant.id AS plant_id, display_name AS name, number, status, plant.location_id, is_found, final_outcome,
          CASE WHEN is_found THEN sighting.location_id END AS found_in_id, (${expected}) IS TRUE AS is_expected,
          ${movedSince(sql`plant.id`, sql`checked_at`)} AS has_moved,
          ARRAY(SELECT id FROM qr_code WHERE plant_id = plant.id) AS qr_code_ids,
          (SELECT username FROM account WHERE id = sighting.author_id) AS checked_by
        FROM plant LEFT JOIN sighting ON sighting.plant_id = plant.id AND stock_take_id = ${take.id}
        WHERE plant.id IN (SELECT plant_id FROM sighting WHERE stock_take_id = ${take.id}
          UNION (SELECT id FROM plant WHERE ${expected} ORDER BY number LIMIT ${2 * MOST_IN_STOCK_TAKE}))
        ORDER BY number, plant.id`,
  );
  const locations = await rows<Node>(
    ctx,
    sql`SELECT id, parent_id, name FROM location WHERE collection_id = ${take.collectionId} ORDER BY name, id`,
  );
  const parentOf = new Map(locations.map(({ id, parentId }) => [id, parentId]));
  const isInside = (id: string | null, outerId: string): boolean =>
    id !== null && (id === outerId || isInside(parentOf.get(id) ?? null, outerId));

  const items = seen.flatMap((each) => {
    const outcome = take.closedOn ? each.finalOutcome : outcomeOf(each, isInside);
    return outcome ? { ...each, outcome } : [];
  });
  const mentioned = new Set(items.flatMap(({ locationId, foundInId }) => [locationId, foundInId]));
  const places = [...outsideIn(locations)]
    .map(([{ id, parentId }]) => {
      const isCovered = take.locationId ? isInside(id, take.locationId) : take.name === null;
      return { locationId: id, parentId, isCovered };
    })
    .filter(({ locationId, isCovered }) => isCovered || mentioned.has(locationId));
  const withPath = async (place: Omit<StockPlace, 'path'>): Promise<StockPlace> => ({
    ...place,
    path: (await loadLocationPath(ctx, place.locationId)) ?? '',
  });
  return {
    items,
    places: await Promise.all(places.map(withPath)),
    unchecked: take.closedOn
      ? (take.leftUnchecked ?? 0)
      : items.filter(({ outcome }) => outcome === 'UNCHECKED').length,
  };
}

export const loadLastSeen = loader(async (ctx, plantIds) => {
  const found = await rows<{ plantId: string; date: string }>(
    ctx,
    sql`SELECT plant_id, max(date) AS date FROM sighting WHERE is_found AND plant_id = ANY(${plantIds}) GROUP BY plant_id`,
  );
  return new Map(found.map(({ plantId, date }) => [plantId, date]));
});
