import type { Module } from '../../platform/module';
import { Collection, Membership } from './collection.entity';
import { CollectionResolver } from './collection.resolver';

export const collectionsModule: Module = { entities: [Collection, Membership], resolvers: [CollectionResolver] };
