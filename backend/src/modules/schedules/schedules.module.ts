import type { Module } from '../../platform/module';
import { GardenTaskResolver } from './garden-task.resolver';
import { PlantTasksResolver } from './plant-tasks.resolver';
import { schedulesPart } from './schedule.archive';
import { Schedule } from './schedule.entity';
import { TaskResolver } from './task.resolver';

export const schedulesModule: Module = {
  entities: [Schedule],
  archive: [schedulesPart],
  resolvers: [TaskResolver, PlantTasksResolver, GardenTaskResolver],
};
