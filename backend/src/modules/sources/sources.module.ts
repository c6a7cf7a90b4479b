import type { Module } from '../../platform/module';
import { PlantSource } from './source.entity';
import { SourceResolver } from './source.resolver';
import { sourceRoutes } from './source.routes';

export const sourcesModule: Module = { entities: [PlantSource], resolvers: [SourceResolver], routes: sourceRoutes };
