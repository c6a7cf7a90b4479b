import { Readable } from 'node:stream';
import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { empty, rows, sql, type Sql } from '../../platform/database/sql';
import { giveWay } from '../../platform/give-way';
import { operation } from '../../platform/operation';
import { loadLocationPath } from '../locations/location-tree';
import { plantsMatching } from '../plants/plant-filter';
import type { Plant } from '../plants/plant.entity';
import { PlantListArgs } from '../plants/plant.inputs';
import { loadVariety } from '../taxonomy/taxon-store';
import { HAS_MOVED } from './map-store';
import type { Coordinates } from './map.entity';

type Located = Pick<Plant, 'id' | 'number' | 'displayName' | 'status' | 'plantVarietyId' | 'locationId'> & {
  coordinates: Coordinates;
  isPrivate: boolean;
  hasMoved: boolean;
};

const BATCH = 500;

async function featureOf(ctx: CollectionContext, plant: Located): Promise<string> {
  const { id, number, displayName: name, status, isPrivate, hasMoved, coordinates } = plant;
  const [variety, location = null] = await Promise.all([
    loadVariety(ctx, plant.plantVarietyId),
    loadLocationPath(ctx, plant.locationId),
  ]);
  const botanicalName = variety ? formatName(nameOfVariety(variety)) : null;
  const accuracyMetres = coordinates.accuracyMetres ?? null;
  return JSON.stringify({
    type: 'Feature',
    id,
    geometry: { type: 'Point', coordinates: [coordinates.longitude, coordinates.latitude] },
    properties: { number, name, botanicalName, location, status, accuracyMetres, isPrivate, hasMoved },
  });
}

async function* featureCollection(ctx: CollectionContext, matching: Sql): AsyncGenerator<string> {
  yield '{"type":"FeatureCollection","features":[\n';
  for (let after: string | undefined; ; await giveWay()) {
    const batch = await rows<Located>(
      ctx,
      sql`SELECT plant.id, number, display_name, status, plant_variety_id, location_id, coordinates, is_private,
            ${HAS_MOVED} AS has_moved
          FROM plant_position AS position JOIN plant ON plant.id = position.plant_id
          WHERE coordinates IS NOT NULL AND ${matching} ${after ? sql`AND position.plant_id > ${after}` : empty}
          ORDER BY position.plant_id LIMIT ${BATCH}`,
    );
    if (batch.length === 0) break;
    yield (after ? ',\n' : '') + (await Promise.all(batch.map((plant) => featureOf(ctx, plant)))).join(',\n');
    after = batch.at(-1)?.id;
  }
  yield '\n]}\n';
}

/** The matching plants that have coordinates, as RFC 7946 has it. */
export const exportGeoJson = operation(
  { access: 'VIEWER', input: PlantListArgs, failure: msg('Failed to make the export') },
  async (ctx, { filter }: PlantListArgs): Promise<Readable> =>
    Readable.from(featureCollection({ ...ctx, budget: null }, await plantsMatching(ctx, filter))),
);
