import type { Module } from '../../platform/module';
import { Location } from './location.entity';
import { LocationResolver } from './location.resolver';

export const locationsModule: Module = { entities: [Location], resolvers: [LocationResolver] };
