import type { Module } from '../../platform/module';
import { LabelResolver } from './label.resolver';
import { labelRoutes } from './label.routes';

export const labelsModule: Module = { resolvers: [LabelResolver], routes: labelRoutes };
