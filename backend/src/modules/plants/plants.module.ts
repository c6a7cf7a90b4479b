import type { Module } from '../../platform/module';
import { ColumnsResolver } from './columns.resolver';
import { LocationPlantsResolver } from './location-plants.resolver';
import { NumberResolver } from './number.resolver';
import { plantsPart } from './plant.archive';
import { Plant } from './plant.entity';
import { PlantResolver } from './plant.resolver';
import { plantRoutes } from './plant.routes';
import { SummaryResolver } from './summary.resolver';

export const plantsModule: Module = {
  entities: [Plant],
  archive: [plantsPart],
  resolvers: [PlantResolver, ColumnsResolver, NumberResolver, SummaryResolver, LocationPlantsResolver],
  routes: plantRoutes,
};
