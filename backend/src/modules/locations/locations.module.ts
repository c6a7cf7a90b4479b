import type { Module } from '../../platform/module';
import { locationsPart } from './location.archive';
import { Location } from './location.entity';
import { LocationResolver } from './location.resolver';

export const locationsModule: Module = {
  entities: [Location],
  archive: [locationsPart],
  resolvers: [LocationResolver],
};
