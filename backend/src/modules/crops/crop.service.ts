import { endsBeforeItBegins, writeTimings } from '../../contract/crops';
import { msg } from '../../contract/message';
import { type SowingWindow, windowsBeginningIn } from '../../contract/sowing-windows';
import type { CollectionContext } from '../../platform/context';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { collectionOf } from '../collections/collection.service';
import { requireVariety } from '../taxonomy/taxon-store';
import { cropsOf, NO_CROP_VALUES } from './crop-store';
import { SowingWindowArgs, UpdateCropInput } from './crop.inputs';
import type { Crop } from './crop.types';
import { OwnCrop } from './own-crop.entity';

async function cropOf(ctx: CollectionContext, id: string): Promise<Crop> {
  const { id: varietyId } = await requireVariety(ctx, id);
  const known = (await cropsOf(ctx, ctx.collectionId, [varietyId])).get(varietyId);
  return { ...NO_CROP_VALUES, usual: NO_CROP_VALUES, ...known, varietyId };
}

export const getCrop = operation({ access: 'VIEWER' }, cropOf);

export const listSowingWindows = operation(
  { access: 'VIEWER', input: SowingWindowArgs },
  async (ctx, { varietyId, year }: SowingWindowArgs): Promise<SowingWindow[]> =>
    windowsBeginningIn(await cropOf(ctx, varietyId), await collectionOf(ctx), year),
);

export const updateCrop = operation(
  { access: 'EDITOR', writes: true, input: UpdateCropInput, failure: msg('Failed to save the crop') },
  async (ctx, varietyId: string, { timings, ...numbers }: UpdateCropInput): Promise<Crop> => {
    if (timings?.some(endsBeforeItBegins)) throw invalid('timings', msg('A window cannot end before it begins'));
    const key = { collectionId: ctx.collectionId, plantVarietyId: (await requireVariety(ctx, varietyId)).id };
    const own = (await ctx.db.findOneBy(OwnCrop, key)) ?? ctx.db.create(OwnCrop, key);
    await ctx.db.save(OwnCrop, Object.assign(own, numbers, { timings: timings && writeTimings(timings) }));
    return cropOf(ctx, varietyId);
  },
);
