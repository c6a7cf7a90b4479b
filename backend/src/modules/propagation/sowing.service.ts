import { Any } from 'typeorm';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { MORE_CAME_UP_THAN_SOWN } from '../../contract/propagation';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { invalid } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { UpdateSowingInput } from './propagation.inputs';
import { Sowing } from './sowing.entity';

export const ownedSowings = ownedRecords(Sowing, msg('Sowing not found'));

/** By packet id, the latest first. */
export const loadSowings = loader(async (ctx, plantIds) => {
  const sowings = await ctx.db.find(Sowing, {
    where: { plantId: Any(plantIds) },
    order: { sownOn: 'DESC', createdAt: 'DESC' },
  });
  return groupBy(sowings, (sowing) => sowing.plantId);
});

/** A sowing that has not been counted is left out, rather than taken for a failure. */
export function germinationRate(sowings: readonly Sowing[]): number | undefined {
  const counted = sowings.filter((sowing) => sowing.germinated !== null);
  const sown = counted.reduce((sum, sowing) => sum + sowing.seedsSown, 0);
  return sown === 0 ? undefined : counted.reduce((sum, sowing) => sum + (sowing.germinated ?? 0), 0) / sown;
}

export function saveSowing(ctx: Context, sowing: Omit<Sowing, 'id'>): Promise<Sowing> {
  if ((sowing.germinated ?? 0) > sowing.seedsSown) throw invalid('germinated', MORE_CAME_UP_THAN_SOWN);
  return ctx.db.save(ctx.db.create(Sowing, sowing));
}

export const updateSowing = operation(
  { access: 'account', writes: true, input: UpdateSowingInput, failure: msg('Failed to change the sowing') },
  async (ctx, id: string, input: UpdateSowingInput): Promise<Sowing> =>
    saveSowing(ctx, Object.assign(await ownedSowings.one(ctx, id, 'EDITOR'), input)),
);

export const deleteSowing = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the sowing') },
  async (ctx, id: string): Promise<string> => {
    const sowing = await ownedSowings.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Sowing, [sowing.id]);
    return sowing.id;
  },
);
