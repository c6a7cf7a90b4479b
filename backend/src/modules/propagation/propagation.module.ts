import type { Module } from '../../platform/module';
import { PropagationResolver } from './propagation.resolver';
import { Sowing } from './sowing.entity';

export const propagationModule: Module = { entities: [Sowing], resolvers: [PropagationResolver] };
