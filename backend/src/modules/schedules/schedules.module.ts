import type { Module } from '../../platform/module';
import { PlantTasksResolver } from './plant-tasks.resolver';
import { Schedule } from './schedule.entity';
import { TaskResolver } from './task.resolver';

export const schedulesModule: Module = { entities: [Schedule], resolvers: [TaskResolver, PlantTasksResolver] };
