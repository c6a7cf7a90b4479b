import type { Module } from '../../platform/module';
import { sourcesPart } from './source.archive';
import { PlantSource } from './source.entity';
import { SourceResolver } from './source.resolver';
import { sourceRoutes } from './source.routes';

export const sourcesModule: Module = {
  entities: [PlantSource],
  archive: [sourcesPart],
  resolvers: [SourceResolver],
  routes: sourceRoutes,
};
