import { Any } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { MOST_DOUBTS } from '../../contract/names';
import type { AccountContext } from '../../platform/context';
import { execute, raw, rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { noteMerge } from '../changes/records';
import { relinkQuarantines } from '../health/quarantine';
import { moveBelongings } from '../locations/belongings';
import { loadLocationPath } from '../locations/location-tree';
import { Location } from '../locations/location.entity';
import { locationToChange, ownedLocations } from '../locations/location.service';
import { relinkPlants } from '../plants/plant-store';
import { PlantSource } from '../sources/source.entity';
import { ownedSources } from '../sources/source.service';
import { tallied } from '../totals/counts';
import { groupAlike } from './alike';
import { MergePlacesInput } from './tidying.inputs';

export interface Place {
  id: string;
  name: string;
  plants: number;
}

const LOOKING = { access: 'EDITOR', failure: msg('Failed to look through the names') } as const;
const MERGING = {
  access: 'account',
  writes: true,
  input: MergePlacesInput,
  failure: msg('Failed to merge them'),
} as const;

/** Those with most plants come first. */
function placesIn<T>(
  ctx: AccountContext,
  collectionId: string,
  facet: 'source' | 'location',
): Promise<Array<T & Place>> {
  return rows(
    ctx,
    sql`SELECT place.*, coalesce(count, 0) AS plants FROM ${raw(facet === 'source' ? 'plant_source' : 'location')} AS place
      LEFT JOIN ${tallied(collectionId, facet)} AS counted ON label = id::text
      WHERE collection_id = ${collectionId} ORDER BY plants DESC, name, id`,
  );
}

export const listAlikeSources = operation(LOOKING, async (ctx): Promise<Place[][]> =>
  groupAlike(await placesIn(ctx, ctx.collectionId, 'source')).slice(0, MOST_DOUBTS),
);

export const listAlikeLocations = operation(LOOKING, async (ctx): Promise<Place[][]> => {
  const neighbours = groupBy(
    await placesIn<Location>(ctx, ctx.collectionId, 'location'),
    ({ parentId }) => parentId ?? '',
  );
  const withPath = async (place: Place): Promise<Place> => ({
    ...place,
    name: (await loadLocationPath(ctx, place.id)) ?? place.name,
  });
  const groups = [...neighbours.values()].flatMap(groupAlike).slice(0, MOST_DOUBTS);
  return Promise.all(groups.map((group) => Promise.all(group.map(withPath))));
});

/** One that has already gone is passed over, so merging twice does no harm. */
export const mergeSources = operation(MERGING, async (ctx, { ids, intoId }: MergePlacesInput): Promise<PlantSource> => {
  const into = await ownedSources.one(ctx, intoId, 'EDITOR');
  const others = (await ownedSources.remaining(ctx, ids, 'EDITOR')).filter(({ id }) => id !== into.id);
  if (others.some(({ collectionId }) => collectionId !== into.collectionId))
    throw invalid('ids', msg('Only sources of one collection can be merged'));
  const gone = others.map(({ id }) => id);
  await relinkPlants(ctx, 'source_id', gone, into.id);
  await execute(ctx, sql`UPDATE wish SET source_id = ${into.id} WHERE source_id = ANY(${gone})`);
  // Printed labels go on working.
  await execute(ctx, sql`UPDATE qr_code SET source_id = ${into.id} WHERE source_id = ANY(${gone})`);
  await noteMerge(ctx, gone, into.id);
  await moveToBin(ctx, PlantSource, gone);
  into.website ??= others.find(({ website }) => website)?.website ?? null;
  return ctx.db.save(PlantSource, { ...into, updatedAt: ctx.now() });
});

export const mergeLocations = operation(MERGING, async (ctx, { ids, intoId }: MergePlacesInput): Promise<Location> => {
  const into = await locationToChange(ctx, intoId);
  const others = (await ownedLocations.remaining(ctx, ids, 'EDITOR')).filter(({ id }) => id !== into.id);
  if (others.some(({ collectionId, parentId }) => collectionId !== into.collectionId || parentId !== into.parentId))
    throw invalid('ids', msg('Only locations that stand side by side can be merged'));
  const gone = others.map(({ id }) => id);
  await relinkPlants(ctx, 'location_id', gone, into.id);
  await relinkQuarantines(ctx, gone, into.id);
  await moveBelongings(ctx, gone, into.id);
  await ctx.db.update(Location, { parentId: Any(gone) }, { parentId: into.id });
  await noteMerge(ctx, gone, into.id);
  await moveToBin(ctx, Location, gone);
  return into;
});
