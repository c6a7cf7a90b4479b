import { readCodeId } from '../../contract/codes';
import type { Context } from '../../platform/context';
import { allOf, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { containsWords, fetchPage, SearchArgs } from '../../platform/paging';
import { Collection } from '../collections/collection.entity';
import { loadCoverPhoto } from '../photos/photo-store';
import { FOLDED_NAME, qrCodeIdOf } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import { guessesOf } from './public.service';

export interface GardenPlant {
  qrCodeId: string;
  displayName: string;
  variety: PlantVariety | undefined;
  hasPhoto: boolean;
}

export interface PublicGarden {
  publicId: string;
  name: string;
  plants: GardenPlant[];
  total: number;
}

/** Only what is on show is searched, or a search would give away what the notes say. */
const SEARCHED_TEXT = sql`concat_ws(' ', ${FOLDED_NAME}, (SELECT search_text FROM plant_variety WHERE id = plant.plant_variety_id))`;

export const lookUpGarden = operation(
  { access: 'anyone' },
  async (ctx, text: string, args: unknown): Promise<PublicGarden> => {
    await ctx.limiter.check(guessesOf(ctx));
    const publicId = readCodeId(text);
    const garden =
      publicId && (await ctx.db.findOneBy(Collection, { publicId, hasPublicPage: true, isPrivate: false }));
    if (!garden) {
      await ctx.limiter.spend(guessesOf(ctx));
      throw notFound('Garden');
    }

    const where = allOf([
      sql`collection_id = ${garden.id} AND is_public AND status NOT IN ('FINISHED', 'DEAD', 'GIVEN_AWAY')`,
      containsWords(SEARCHED_TEXT, readInput(SearchArgs, args).search),
    ]);
    const page = await fetchPage<Plant>(
      ctx,
      { select: sql`*`, from: sql`FROM plant WHERE ${where}`, orderBy: sql`display_name, id` },
      args,
    );
    const plants = await Promise.all(page.items.map((plant) => onShow(ctx, plant)));
    return { publicId, name: garden.name, plants, total: await page.countAll() };
  },
);

async function onShow(ctx: Context, plant: Plant): Promise<GardenPlant> {
  const [qrCodeId, variety, cover] = await Promise.all([
    qrCodeIdOf(ctx, plant),
    loadVariety(ctx, plant.plantVarietyId),
    loadCoverPhoto(ctx, plant.id),
  ]);
  return { qrCodeId, variety, displayName: plant.displayName, hasPhoto: cover !== undefined };
}
