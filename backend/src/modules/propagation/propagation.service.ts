import { msg } from '../../contract/message';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { GerminationTestInput, PropagatePlantInput, SowPacketInput } from './propagation.inputs';
import { raiseFrom } from './raise';
import { recordSowing, sowFrom, takeSowingBack } from './sow';
import type { Sowing } from './sowing.entity';
import { ownedSowings } from './sowing.service';

const RAISING = { access: 'account', writes: true, failure: msg('Failed to make the new plants') } as const;

export const propagatePlant = operation(
  { ...RAISING, input: PropagatePlantInput },
  async (ctx, id: string, input: PropagatePlantInput): Promise<Plant[]> => {
    const parent = await ownedPlants.one(ctx, id, 'EDITOR');
    if (input.method === 'SOW') return (await sowFrom(ctx, parent, input)).seedlings;
    if ((input.seedsSown ?? input.germinated ?? input.gramsSown) != null)
      throw invalid('seedsSown', msg('Seeds are counted only when sowing'));
    return raiseFrom(ctx, parent, input);
  },
);

export const sowPacket = operation(
  { ...RAISING, input: SowPacketInput },
  async (ctx, id: string, input: SowPacketInput): Promise<Sowing> =>
    (await sowFrom(ctx, await ownedPlants.one(ctx, id, 'EDITOR'), input)).sowing,
);

export const testGermination = operation(
  { access: 'account', writes: true, input: GerminationTestInput, failure: msg('Failed to save the test') },
  async (ctx, id: string, input: GerminationTestInput): Promise<Sowing> =>
    recordSowing(ctx, await ownedPlants.one(ctx, id, 'EDITOR'), { ...input, isTest: true }),
);

export const undoSowing = operation(
  { access: 'account', writes: true, failure: msg('Failed to undo') },
  async (ctx, id: string): Promise<string> => {
    const sowing = await ownedSowings.one(ctx, id, 'EDITOR');
    await takeSowingBack(ctx, sowing);
    return sowing.id;
  },
);
