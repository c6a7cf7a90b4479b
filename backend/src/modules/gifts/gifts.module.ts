import type { Module } from '../../platform/module';
import { Gift, PlantDescent } from './gift.entity';
import { GiftResolver, PlantGiftsResolver } from './gift.resolver';

export const giftsModule: Module = { entities: [Gift, PlantDescent], resolvers: [GiftResolver, PlantGiftsResolver] };
