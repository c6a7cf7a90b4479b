import type { Module } from '../../platform/module';
import { stockTakeParts } from './stock-take.archive';
import { Sighting, StockTake } from './stock-take.entity';
import { StockTakeResolver } from './stock-take.resolver';

export const stockTakesModule: Module = {
  entities: [StockTake, Sighting],
  archive: stockTakeParts,
  resolvers: [StockTakeResolver],
};
