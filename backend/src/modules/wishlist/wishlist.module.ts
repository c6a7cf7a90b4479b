import type { Module } from '../../platform/module';
import { wishesPart } from './wish.archive';
import { Wish } from './wish.entity';
import { WishResolver } from './wish.resolver';

export const wishlistModule: Module = { entities: [Wish], archive: [wishesPart], resolvers: [WishResolver] };
