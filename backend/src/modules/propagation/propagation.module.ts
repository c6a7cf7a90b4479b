import type { Module } from '../../platform/module';
import { PropagationResolver } from './propagation.resolver';
import { sowingsPart } from './sowing.archive';
import { Sowing } from './sowing.entity';

export const propagationModule: Module = {
  entities: [Sowing],
  archive: [sowingsPart],
  resolvers: [PropagationResolver],
};
