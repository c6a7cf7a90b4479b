import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { descentPart } from './descent.archive';
import { Gift, PlantDescent } from './gift.entity';
import { GiftResolver, PlantGiftsResolver } from './gift.resolver';

export const giftsModule: Module = {
  entities: [Gift, PlantDescent],
  archive: [descentPart],
  notArchived: wholeTables([Gift], 'A gift stays with the server on which it is to be claimed'),
  resolvers: [GiftResolver, PlantGiftsResolver],
};
