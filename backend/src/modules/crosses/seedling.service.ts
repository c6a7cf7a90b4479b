import { Any } from 'typeorm';
import { crossFormula } from '../../contract/crosses';
import { msg } from '../../contract/message';
import { todayOf } from '../../platform/context';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { logSowing, numberedNames } from '../propagation/raise';
import { checkPlantDetails } from '../plants/plant-links';
import { insertPlants, plantsIn, type PlantDraft } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { linkSeedlings, loadSeedlingCount } from './cross-lineage';
import { type Cross, Seedling } from './cross.entity';
import { RaiseSeedlingsInput, SeedlingsInput } from './cross.inputs';
import { ownedCrosses } from './cross.service';

const LINKING = {
  access: 'account',
  writes: true,
  input: SeedlingsInput,
  failure: msg('Failed to save the cross'),
} as const;

/** They get no variety, since a hybrid is neither of its parents. */
export const raiseSeedlings = operation(
  { access: 'account', writes: true, input: RaiseSeedlingsInput, failure: msg('Failed to make the new plants') },
  async (ctx, id: string, { count, quantity, locationId, isSeed, ...input }: RaiseSeedlingsInput): Promise<Plant[]> => {
    const cross = await ownedCrosses.one(ctx, id, 'EDITOR');
    const { collectionId } = cross;
    await checkPlantDetails(ctx, collectionId, { locationId, plantedDate: input.plantedDate });
    const plantedDate = isSeed ? null : (input.plantedDate ?? todayOf(ctx));
    const name = input.displayName ?? crossFormula(cross.seedParentName, cross.pollenParentName);
    const earlier = (await loadSeedlingCount(ctx, cross.id)) ?? 0;
    const isAlone = count === 1 && (earlier === 0 || input.displayName);
    const names = isAlone ? [name] : await numberedNames(ctx, collectionId, name, count, earlier);
    const drafts = names.map((displayName): PlantDraft => ({
      displayName,
      quantity,
      locationId,
      plantedDate,
      status: isSeed ? 'SEED' : 'GROWING',
    }));
    const plants = await insertPlants(ctx, collectionId, drafts);
    await linkSeedlings(
      ctx,
      cross,
      plants.map((plant) => plant.id),
    );
    if (plantedDate) await logSowing(ctx, plants, plantedDate);
    return plants;
  },
);

export const addSeedlings = operation(
  LINKING,
  async (ctx, id: string, { plantIds }: SeedlingsInput): Promise<Cross> => {
    const cross = await ownedCrosses.one(ctx, id, 'EDITOR');
    await linkSeedlings(ctx, cross, plantIds);
    return cross;
  },
);

export const removeSeedlings = operation(
  LINKING,
  async (ctx, id: string, { plantIds }: SeedlingsInput): Promise<Cross> => {
    const cross = await ownedCrosses.one(ctx, id, 'EDITOR');
    const plants = await plantsIn(ctx, cross.collectionId, plantIds);
    const links = await ctx.db.findBy(Seedling, { crossId: cross.id, plantId: Any(plants.map((plant) => plant.id)) });
    await moveToBin(
      ctx,
      Seedling,
      links.map((link) => link.id),
    );
    return cross;
  },
);
