import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { PlantListArgs } from '../plants/plant.inputs';
import { exportTable, type Table } from './export-table';

export const EXPORTING = { access: 'VIEWER', failure: 'Failed to make the export' } as const;

export const exportPlants = operation(EXPORTING, (ctx, args: unknown): Promise<Table> => {
  const { filter, sort } = readInput(PlantListArgs, args);
  return exportTable(ctx, filter, sort);
});
