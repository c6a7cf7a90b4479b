import { readCodeId } from '../../contract/codes';
import { MAP_LIMITS, type MapPoint } from '../../contract/map';
import { msg } from '../../contract/message';
import { LIVING_STATUSES } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { sole } from '../../platform/lists';
import { fetchLongPage } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import { containsWords, SearchArgs } from '../../platform/paging';
import { plantsInBloom } from '../blooms/bloom.service';
import { Collection } from '../collections/collection.entity';
import { HAS_MOVED, placedPlants, shapesOf, type Sheet, sheetOf } from '../map/map-store';
import type { MapShape } from '../map/map.types';
import { loadCoverPhoto, PHOTO_NOT_FOUND } from '../photos/photo-store';
import type { Photo } from '../photos/photo.entity';
import { photosOnShow } from '../photos/photos-on-show';
import { plantsWithWords } from '../plants/plant-filter';
import { plantOrder } from '../plants/plant-order';
import { PUBLIC_SEARCH_TEXT, qrCodeIdOf } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import { rememberedRows } from '../totals/remembered-rows';
import { guessesOf } from './visitor.service';

const MOST_IN_BLOOM = 24;

export interface GardenPlant {
  qrCodeId: string;
  displayName: string;
  variety: PlantVariety | undefined;
  hasPhoto: boolean;
}

export interface PublicMap {
  sheet: Sheet;
  shapes: Array<Pick<MapShape, 'name' | 'corners'>>;
  /** Those that match the search come first. */
  pins: Array<{ qrCodeId: string; name: string; pin: MapPoint; isMatch: boolean }>;
}

export interface PublicGarden {
  publicId: string;
  name: string;
  plants: GardenPlant[];
  total: number;
  /** For the first page, before any search. */
  welcome: { introduction: string | null; photoIds: string[]; inBloom: GardenPlant[] } | undefined;
  map: PublicMap | undefined;
}

async function openGarden(ctx: Context, text: string): Promise<Collection & { publicId: string }> {
  await ctx.limiter.check(guessesOf(ctx));
  const publicId = readCodeId(text);
  const garden = publicId ? await ctx.db.findOneBy(Collection, { publicId }) : null;
  if (!garden) await ctx.limiter.spend(guessesOf(ctx));
  if (!publicId || !garden?.hasPublicPage || garden.isPrivate) throw notFound(msg('Garden not found'));
  return { ...garden, publicId };
}

export const lookUpGarden = operation(
  { access: 'anyone', input: SearchArgs },
  async (ctx, text: string, args: SearchArgs): Promise<PublicGarden> => {
    const garden = await openGarden(ctx, text);
    const { search, offset } = args;
    const isOnShow = sql`plant.collection_id = ${garden.id} AND is_public AND status = ANY(${LIVING_STATUSES})
      AND status <> 'SEED'`;
    const where = allOf([
      isOnShow,
      // The whole text has the index, but only its public part may decide, or a search would give away the notes.
      await plantsWithWords(ctx, garden.id, search),
      containsWords(PUBLIC_SEARCH_TEXT, search),
    ]);
    const counting = sql`SELECT count(*)::int FROM plant WHERE ${where}`;
    const countAll = async (): Promise<number> =>
      sole(await rememberedRows<{ count: number }>(ctx, garden.id, ['plants', 'edits'], counting)).count;
    const page = await fetchLongPage(ctx, Plant, { where, ordering: plantOrder({ by: 'NAME' }), countAll }, args);
    return {
      publicId: garden.publicId,
      name: garden.name,
      plants: await allOnShow(ctx, page.items),
      total: await page.countAll(),
      welcome: search || offset ? undefined : await welcomeOf(ctx, garden, isOnShow),
      map: garden.hasPublicMap && !offset ? await mapOf(ctx, garden, isOnShow, search ? where : sql`FALSE`) : undefined,
    };
  },
);

/** One that the owner has put on show, or the picture of a public map. */
export const lookUpGardenPhoto = operation(
  { access: 'anyone' },
  async (ctx, text: string, photoId: string): Promise<Photo> => {
    const { id, hasPublicMap } = await openGarden(ctx, text);
    const shown = [...(await photosOnShow(ctx, id)), hasPublicMap ? (await sheetOf(ctx, id)).photo : null];
    const photo = shown.find((each) => each?.id === photoId);
    if (!photo) throw notFound(PHOTO_NOT_FOUND);
    return photo;
  },
);

async function welcomeOf(
  ctx: Context,
  { id, introduction }: Collection,
  isOnShow: Sql,
): Promise<PublicGarden['welcome']> {
  const inBloom = await wholeRecords(
    ctx,
    Plant,
    sql`WHERE ${isOnShow} AND id IN (${plantsInBloom(ctx, id)})
        ORDER BY display_name, id LIMIT ${MOST_IN_BLOOM}`,
  );
  const photoIds = (await photosOnShow(ctx, id)).map((photo) => photo.id);
  return { introduction, photoIds, inBloom: await allOnShow(ctx, inBloom) };
}

/** Shapes never light up here, since that would tell where a plant with a private position stands. */
async function mapOf(ctx: Context, { id }: Collection, isOnShow: Sql, matching: Sql): Promise<PublicMap> {
  const shown = sql`${isOnShow} AND pin IS NOT NULL AND NOT is_private AND NOT ${HAS_MOVED}`;
  const placed = await placedPlants(ctx, id, { shown, matching, most: MAP_LIMITS.publicPins });
  const pins = await Promise.all(
    placed.map(async ({ plantId, name, pin, isMatch }) =>
      pin ? [{ qrCodeId: await qrCodeIdOf(ctx, plantId), name, pin, isMatch }] : [],
    ),
  );
  return { sheet: await sheetOf(ctx, id), shapes: await shapesOf(ctx, id), pins: pins.flat() };
}

const allOnShow = (ctx: Context, plants: Plant[]): Promise<GardenPlant[]> =>
  Promise.all(plants.map((plant) => onShow(ctx, plant)));

async function onShow(ctx: Context, plant: Plant): Promise<GardenPlant> {
  const [qrCodeId, variety, cover] = await Promise.all([
    qrCodeIdOf(ctx, plant.id),
    loadVariety(ctx, plant.plantVarietyId),
    loadCoverPhoto(ctx, plant.id),
  ]);
  return { qrCodeId, variety, displayName: plant.displayName, hasPhoto: cover !== undefined };
}
