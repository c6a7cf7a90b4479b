import type { Module } from '../../platform/module';
import { planTasks } from './plan-tasks';
import { plannedPlantsPart, plannedSowingsPart } from './plan.archive';
import { PlanResolver } from './plan.resolver';
import { PlannedPlant, PlannedSowing } from './planned-sowing.entity';
import { CollectionPlanResolver, PacketPlanResolver, SeasonResolver, TaskPlanResolver } from './season.resolver';

export const planModule: Module = {
  entities: [PlannedSowing, PlannedPlant],
  archive: [plannedSowingsPart, plannedPlantsPart],
  resolvers: [PlanResolver, SeasonResolver, PacketPlanResolver, TaskPlanResolver, CollectionPlanResolver],
  taskSources: [planTasks],
};
