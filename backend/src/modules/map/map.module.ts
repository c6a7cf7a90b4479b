import type { Module } from '../../platform/module';
import { mapParts } from './map.archive';
import { MapSheet, Position, Shape } from './map.entity';
import { MapResolver } from './map.resolver';
import { mapRoutes } from './map.routes';

export const mapModule: Module = {
  entities: [MapSheet, Shape, Position],
  archive: mapParts,
  resolvers: [MapResolver],
  routes: mapRoutes,
};
