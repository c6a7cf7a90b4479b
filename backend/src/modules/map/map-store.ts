// Reads a map, for members and for visitors. Checks no access.
import { USUAL_MAP_SIZE } from '../../contract/map';
import type { Context } from '../../platform/context';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { locationsFrom, outsideIn } from '../locations/location-tree';
import { Photo } from '../photos/photo.entity';
import { movedSince } from '../plants/automatic-entries';
import { MapSheet } from './map.entity';
import type { GardenMap, MapShape, PlacedPlant, PlantPosition } from './map.types';

export const HAS_MOVED = movedSince(sql`position.plant_id`, sql`position.placed_at`);
const IS_PLACED = sql`(pin IS NOT NULL OR coordinates IS NOT NULL)`;
const POSITION = sql`position.plant_id, pin, coordinates, is_private, ${HAS_MOVED} AS has_moved`;

export const loadPosition = loader(async (ctx, plantIds) => {
  const found = await rows<PlantPosition & { plantId: string }>(
    ctx,
    sql`SELECT ${POSITION} FROM plant_position AS position WHERE plant_id = ANY(${plantIds})`,
  );
  return new Map(found.map((position) => [position.plantId, position]));
});

export type Sheet = Pick<GardenMap, 'widthMetres' | 'lengthMetres'> & { photo: Photo | null };

export async function sheetOf(ctx: Context, collectionId: string): Promise<Sheet> {
  const sheet = await ctx.db.findOneBy(MapSheet, { collectionId });
  const photo = sheet?.pictureId ? await ctx.db.findOneBy(Photo, { id: sheet.pictureId }) : null;
  const { widthMetres, lengthMetres } = sheet ?? USUAL_MAP_SIZE;
  return { widthMetres, lengthMetres, photo };
}

/** The conditions are on `plant` and `position`. */
export function placedPlants(
  ctx: Context,
  collectionId: string,
  { shown, matching, most }: { shown: Sql; matching: Sql; most: number },
): Promise<PlacedPlant[]> {
  return rows(
    ctx,
    sql`SELECT ${POSITION}, plant.display_name AS name, (${matching}) IS TRUE AS is_match
        FROM plant_position AS position JOIN plant ON plant.id = position.plant_id
        WHERE position.collection_id = ${collectionId} AND plant.collection_id = ${collectionId}
          AND ${IS_PLACED} AND (${shown})
        ORDER BY is_match DESC, plant.id LIMIT ${most}`,
  );
}

/** Each comes before those inside it, which are drawn over it. `matching` is a condition on `plant`. */
export async function shapesOf(ctx: Context, collectionId: string, matching = sql`FALSE`): Promise<MapShape[]> {
  const locations = await rows<MapShape & { id: string; parentId: string | null }>(
    ctx,
    sql`SELECT location.id, location.id AS location_id, parent_id, name, coalesce(corners, '[]') AS corners,
          coalesce(matches, 0) AS matches
        FROM location LEFT JOIN map_shape ON map_shape.location_id = location.id
        LEFT JOIN (SELECT location_id, count(*)::int AS matches FROM plant WHERE ${matching} GROUP BY location_id) AS counted
          ON counted.location_id = location.id
        WHERE location.collection_id = ${collectionId} ORDER BY name, location.id`,
  );
  const shapeAround = new Map<string | null, MapShape | undefined>();
  const shapes: MapShape[] = [];
  for (const [location] of outsideIn(locations)) {
    const shape = location.corners.length > 0 ? location : shapeAround.get(location.parentId);
    shapeAround.set(location.id, shape);
    if (shape === location) shapes.push(shape);
    else if (shape) shape.matches += location.matches;
  }
  return shapes;
}

/** By plant id: it has a position, or stands in a location that has a shape. */
export const loadIsOnMap = loader(async (ctx, plantIds) => {
  const drawn = sql`SELECT location_id FROM map_shape WHERE corners <> '[]'
    AND collection_id IN (SELECT collection_id FROM plant WHERE id = ANY(${plantIds}))`;
  const found = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM plant WHERE id = ANY(${plantIds}) AND (location_id IN (${locationsFrom(drawn)})
          OR EXISTS (SELECT FROM plant_position WHERE plant_id = plant.id AND ${IS_PLACED}))`,
  );
  return new Map(found.map(({ id }) => [id, true]));
});
