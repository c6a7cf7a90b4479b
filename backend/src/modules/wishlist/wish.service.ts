import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { ownedRecords } from '../../platform/access';
import { todayOf } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { containsWords, fetchRecordPage, type Page, SearchArgs } from '../../platform/paging';
import { sole } from '../../platform/lists';
import { moveToBin } from '../bin/move-to-bin';
import { checkPlantDetails } from '../plants/plant-links';
import { insertPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { Wish } from './wish.entity';
import { CreateWishInput, UpdateWishInput } from './wish.inputs';

const ownedWishes = ownedRecords(Wish, msg('That wish is no longer on the list'));

const SAVING = { writes: true, failure: msg('Failed to save the wish') } as const;

export const listWishes = operation(
  { access: 'VIEWER', input: SearchArgs, failure: msg('Failed to load the wishlist') },
  (ctx, args: SearchArgs): Promise<Page<Wish>> => {
    const words = sql`fold_words(concat_ws(' ', name, note, (SELECT name FROM plant_source WHERE id = source_id),
      (SELECT search_text FROM plant_variety WHERE id = plant_variety_id)))`;
    const where = sql`collection_id = ${ctx.collectionId} AND ${containsWords(words, args.search)}`;
    return fetchRecordPage(ctx, Wish, { where, orderBy: sql`name, id` }, args);
  },
);

export const createWish = operation(
  { ...SAVING, access: 'EDITOR', input: CreateWishInput },
  async (ctx, { name, plantVarietyId = null, sourceId = null, note = null }: CreateWishInput): Promise<Wish> => {
    const { collectionId } = ctx;
    await checkPlantDetails(ctx, collectionId, { plantVarietyId, sourceId });
    return ctx.db.save(
      ctx.db.create(Wish, { collectionId, name, plantVarietyId, sourceId, note, createdAt: ctx.now() }),
    );
  },
);

export const updateWish = operation(
  { ...SAVING, access: 'account', input: UpdateWishInput },
  async (ctx, id: string, input: UpdateWishInput): Promise<Wish> => {
    const wish = await ownedWishes.one(ctx, id, 'EDITOR');
    await checkPlantDetails(ctx, wish.collectionId, input);
    return ctx.db.save(Wish, Object.assign(wish, input));
  },
);

export const deleteWish = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the wish') },
  async (ctx, id: string): Promise<string> => {
    const wish = await ownedWishes.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Wish, [wish.id]);
    return wish.id;
  },
);

/** The wish goes to the bin, so that a revert can bring it back. */
export const fulfilWish = operation(
  { access: 'account', writes: true, failure: FAILED.createPlant },
  async (ctx, id: string): Promise<Plant> => {
    const wish = await ownedWishes.one(ctx, id, 'EDITOR');
    const { collectionId, name: displayName, plantVarietyId, sourceId, note: notes } = wish;
    await moveToBin(ctx, Wish, [wish.id]);
    return sole(
      await insertPlants(ctx, collectionId, [
        { displayName, plantVarietyId, sourceId, notes, acquiredDate: todayOf(ctx) },
      ]),
    );
  },
);
