import type { Module } from '../../platform/module';
import { crossesPart, seedlingsPart } from './cross.archive';
import { Cross, Seedling } from './cross.entity';
import { CrossResolver, PlantCrossesResolver } from './cross.resolver';

export const crossesModule: Module = {
  entities: [Cross, Seedling],
  archive: [crossesPart, seedlingsPart],
  resolvers: [CrossResolver, PlantCrossesResolver],
};
