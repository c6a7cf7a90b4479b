import { readCodeId } from '../../contract/codes';
import { msg } from '../../contract/message';
import { LIVING_STATUSES } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { allOf, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { sole } from '../../platform/lists';
import { fetchLongPage } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import { containsWords, SearchArgs } from '../../platform/paging';
import { Collection } from '../collections/collection.entity';
import { loadCoverPhoto } from '../photos/photo-store';
import { plantsWithWords } from '../plants/plant-filter';
import { plantOrder } from '../plants/plant-order';
import { PUBLIC_SEARCH_TEXT, qrCodeIdOf } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import { rememberedRows } from '../totals/remembered-rows';
import { guessesOf } from './visitor.service';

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

export const lookUpGarden = operation(
  { access: 'anyone', input: SearchArgs },
  async (ctx, text: string, args: SearchArgs): Promise<PublicGarden> => {
    await ctx.limiter.check(guessesOf(ctx));
    const publicId = readCodeId(text);
    const garden = publicId ? await ctx.db.findOneBy(Collection, { publicId }) : null;
    if (!garden) await ctx.limiter.spend(guessesOf(ctx));
    if (!publicId || !garden?.hasPublicPage || garden.isPrivate) throw notFound(msg('Garden not found'));

    const { search } = args;
    const where = allOf([
      sql`collection_id = ${garden.id} AND is_public AND status = ANY(${LIVING_STATUSES})`,
      // The whole text has the index, but only its public part may decide, or a search would give away the notes.
      await plantsWithWords(ctx, garden.id, search),
      containsWords(PUBLIC_SEARCH_TEXT, search),
    ]);
    const counting = sql`SELECT count(*)::int FROM plant WHERE ${where}`;
    const countAll = async (): Promise<number> =>
      sole(await rememberedRows<{ count: number }>(ctx, garden.id, ['plants', 'edits'], counting)).count;
    const page = await fetchLongPage(ctx, Plant, { where, ordering: plantOrder({ by: 'NAME' }), countAll }, args);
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
