import { Any } from 'typeorm';
import { readCodeId } from '../../contract/codes';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { ownedRecords } from '../../platform/access';
import { type CollectionContext, type Context, todayOf } from '../../platform/context';
import { firstRow, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors';
import { sole } from '../../platform/lists';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { confirmMaker } from '../accounts/grants';
import { QrCode } from '../codes/qr-code.entity';
import { newCodeId } from '../codes/qr-code.service';
import { insertPlants, ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { PlantSource } from '../sources/source.entity';
import { createSource } from '../sources/source.service';
import { heritageOf } from './descent';
import { Gift, PlantDescent, type SourceCopy } from './gift.entity';
import { GiftNameInput } from './gift.inputs';

export const ownedGifts = ownedRecords(Gift, msg('Gift not found'));

export const loadGiftsOfPlant = loader<Gift[]>(async (ctx, plantIds) => {
  const gifts = await ctx.db.find(Gift, { where: { plantId: Any(plantIds) }, order: { createdAt: 'DESC' } });
  return groupBy(gifts, (gift) => gift.plantId ?? '');
});

export const createGift = operation(
  { access: 'account', writes: true, input: GiftNameInput },
  async (ctx, plantId: string, { displayName }: GiftNameInput): Promise<Gift> => {
    const plant = await ownedPlants.one(ctx, plantId, 'EDITOR');
    const { collectionId } = plant;
    const qrCodeId = newCodeId();
    // Attached, though to nothing yet, so that it cannot be taken for a blank label.
    await ctx.db.insert(QrCode, { id: qrCodeId, collectionId, attachedAt: ctx.now(), createdAt: ctx.now() });
    return ctx.db.save(
      ctx.db.create(Gift, {
        ...(await heritageOf(ctx, plant)),
        collectionId,
        plantId: plant.id,
        qrCodeId,
        displayName: displayName ?? plant.displayName,
        plantVarietyId: plant.plantVarietyId,
        createdById: await confirmMaker(ctx),
        createdAt: ctx.now(),
        claimedAt: null,
      }),
    );
  },
);

export const withdrawGift = operation({ access: 'account', writes: true }, async (ctx, id: string): Promise<string> => {
  const gift = await ownedGifts.one(ctx, id, 'EDITOR');
  if (gift.claimedAt) throw conflict(msg('This gift has already been claimed'));
  await ctx.db.delete(Gift, gift.id);
  return gift.id;
});

/** A gift ends with its plant, whose page is the only place to withdraw it. */
const IS_OPEN = sql`claimed_at IS NULL AND plant_id IS NOT NULL`;

export function findOpenGift(ctx: Context, qrCodeId: string): Promise<Gift | undefined> {
  return firstRow(ctx, sql`SELECT * FROM gift WHERE qr_code_id = ${qrCodeId} AND ${IS_OPEN}`);
}

export const claimGift = operation({ access: 'EDITOR', writes: true }, async (ctx, code: string): Promise<Plant> => {
  // One statement, so of two who claim at once, one wins.
  const gift = await firstRow<Gift>(
    ctx,
    sql`UPDATE gift SET claimed_at = ${ctx.now()} WHERE qr_code_id = ${readCodeId(code) ?? ''} AND ${IS_OPEN} RETURNING *`,
  );
  if (!gift) throw notFound(msg('Gift not found'));
  if (gift.collectionId === ctx.collectionId) throw conflict(msg('This gift comes from this same collection'));

  const { displayName, plantVarietyId, source, descent, qrCodeId } = gift;
  const sourceId = source && (await sourceLike(ctx, source)).id;
  const plant = sole(await insertPlants(ctx, ctx.collectionId, [{ displayName, plantVarietyId, sourceId }]));
  const forebears = descent.map((forebear, index) =>
    index === 0 ? { ...forebear, handedOnDate: todayOf(ctx) } : forebear,
  );
  await ctx.db.insert(PlantDescent, { plantId: plant.id, forebears });

  // The label in the pot takes the place of the code that the plant was just given.
  await ctx.db.delete(QrCode, { plantId: plant.id });
  await ctx.db.update(QrCode, qrCodeId, { plantId: plant.id, collectionId: ctx.collectionId });
  return plant;
});

async function sourceLike(ctx: CollectionContext, source: SourceCopy): Promise<PlantSource> {
  const same = { collectionId: ctx.collectionId, nameKey: foldText(source.name), type: source.type };
  return (await ctx.db.findOneBy(PlantSource, same)) ?? createSource(ctx, source);
}
