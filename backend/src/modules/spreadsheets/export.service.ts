import { msg } from '../../contract/message';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { CellArgs } from '../plants/column.inputs';
import { PlantListArgs } from '../plants/plant.inputs';
import { columnsTable } from './export-columns';
import { exportTable, type Table } from './export-table';

export const EXPORTING = { access: 'VIEWER', failure: msg('Failed to make the export') } as const;

export const exportPlants = operation(
  { ...EXPORTING, input: PlantListArgs },
  (ctx, columns: unknown, args: PlantListArgs): Promise<Table> =>
    columns
      ? columnsTable(ctx, args, readInput(CellArgs, { columns }).columns)
      : exportTable(ctx, args.filter, args.sort),
);
