import { randomUUID } from 'node:crypto';
import { MAP_LIMITS, USUAL_MAP_SIZE } from '../../contract/map';
import { msg } from '../../contract/message';
import { LIVING_STATUSES } from '../../contract/vocabulary';
import { requireLinks } from '../../platform/access';
import type { CollectionContext } from '../../platform/context';
import { insertAll, updateAll } from '../../platform/database/bulk';
import { sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import type { Location } from '../locations/location.entity';
import { locationToChange } from '../locations/location.service';
import { ownedPhotos, photoUrl } from '../photos/photo-store';
import { plantsMatching } from '../plants/plant-filter';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { placedPlants, shapesOf, sheetOf } from './map-store';
import { MapSheet, Position, Shape } from './map.entity';
import { DrawLocationInput, MapArgs, PlacePlantInput, UpdateMapInput } from './map.inputs';
import type { GardenMap } from './map.types';

const SAVING = { writes: true, failure: msg('Failed to save the map') } as const;

async function mapOf(ctx: CollectionContext, { filter }: MapArgs): Promise<GardenMap> {
  const { collectionId } = ctx;
  const matching = filter ? await plantsMatching(ctx, filter) : sql`FALSE`;
  const shown = sql`plant.status = ANY(${LIVING_STATUSES}) OR ${matching}`;
  const { photo, ...size } = await sheetOf(ctx, collectionId);
  return {
    ...size,
    picture: photo && { url: photoUrl(photo.id, 'full'), width: photo.width, height: photo.height },
    shapes: await shapesOf(ctx, collectionId, matching),
    plants: await placedPlants(ctx, collectionId, { shown, matching, most: MAP_LIMITS.pins }),
  };
}

export const getMap = operation({ access: 'VIEWER', input: MapArgs, failure: msg('Failed to load the map') }, mapOf);

export const updateMap = operation(
  { ...SAVING, access: 'EDITOR', input: UpdateMapInput },
  async (ctx, changes: UpdateMapInput): Promise<GardenMap> => {
    const { collectionId } = ctx;
    await takeTurn(ctx, `map ${collectionId}`);
    await requireLinks(ctx, [{ ...ownedPhotos.link(changes.pictureId, collectionId), where: sql`shows_ground` }]);
    const sheet = (await ctx.db.findOneBy(MapSheet, { collectionId })) ?? { collectionId, ...USUAL_MAP_SIZE };
    await ctx.db.save(MapSheet, { ...sheet, ...changes });
    return mapOf(ctx, {});
  },
);

export const drawLocation = operation(
  { ...SAVING, access: 'account', input: DrawLocationInput },
  async (ctx, id: string, { corners }: DrawLocationInput): Promise<Location> => {
    const location = await locationToChange(ctx, id);
    if (corners.length > 0 && corners.length < 3) throw invalid('corners', msg('A shape needs at least three corners'));
    const key = { collectionId: location.collectionId, locationId: location.id };
    await ctx.db.save(Shape, { ...key, ...(await ctx.db.findOneBy(Shape, key)), corners });
    return location;
  },
);

export const placePlant = operation(
  { ...SAVING, access: 'account', input: PlacePlantInput },
  async (ctx, id: string, changes: PlacePlantInput): Promise<Plant> => {
    const plant = await ownedPlants.one(ctx, id, 'EDITOR');
    const key = { collectionId: plant.collectionId, plantId: plant.id };
    const stored = await ctx.db.findOneBy(Position, key);
    const placedAt = !stored || changes.pin || changes.coordinates ? ctx.now() : stored.placedAt;
    const position = { id: randomUUID(), ...key, ...stored, ...changes, placedAt };
    await (stored ? updateAll(ctx, Position, [position]) : insertAll(ctx, Position, [position]));
    return plant;
  },
);
