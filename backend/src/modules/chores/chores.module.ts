import type { Module } from '../../platform/module';
import { choreTasks } from './chore-tasks';
import { choresPart } from './chore.archive';
import { Chore } from './chore.entity';
import { ChoreResolver, TaskChoreResolver } from './chore.resolver';

export const choresModule: Module = {
  entities: [Chore],
  archive: [choresPart],
  resolvers: [ChoreResolver, TaskChoreResolver],
  taskSources: [choreTasks],
};
