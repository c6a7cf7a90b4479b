import { msg } from '../../contract/message';
import { operation } from '../../platform/operation';
import { PlantListArgs } from '../plants/plant.inputs';
import { exportTable, type Table } from './export-table';

export const EXPORTING = { access: 'VIEWER', failure: msg('Failed to make the export') } as const;

export const exportPlants = operation(
  { ...EXPORTING, input: PlantListArgs },
  (ctx, { filter, sort }: PlantListArgs): Promise<Table> => {
    return exportTable(ctx, filter, sort);
  },
);
