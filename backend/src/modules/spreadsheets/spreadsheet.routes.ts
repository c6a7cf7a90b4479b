import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FileRoute, Route } from '../../platform/http/route';
import { PLANT_QUERY, plantArgsFromQuery } from '../plants/plant.routes';
import { csvOf, xlsxOf } from './export-files';
import type { Table } from './export-table';
import { exportPlants } from './export.service';

function exportRoute(file: string, summary: string, download: string, write: (table: Table) => Readable): FileRoute {
  return {
    method: 'get',
    path: `/exports/${file}`,
    summary,
    query: PLANT_QUERY,
    download,
    handle: async (ctx, { query, response }) =>
      pipeline(write(await exportPlants(ctx, plantArgsFromQuery(query))), response.attachment(file)),
  };
}

export const spreadsheetRoutes: Route[] = [
  exportRoute('plants.csv', 'Export plants as CSV', 'text/csv', csvOf),
  exportRoute(
    'plants.xlsx',
    'Export plants as a workbook',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    xlsxOf,
  ),
];
