import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FileRoute, Route } from '../../platform/http/route';
import { sayTo } from '../../platform/language';
import { problemRowsOf } from '../imports/past-imports.service';
import { PLANT_QUERY, plantsToExport } from '../plants/plant.routes';
import { csvOf, xlsxOf } from './export-files';
import type { Table } from './export-table';
import { exportPlants } from './export.service';
import { reportTable } from './report-table';

function exportRoute(file: string, summary: string, download: string, write: (table: Table) => Readable): FileRoute {
  return {
    method: 'get',
    path: `/exports/${file}`,
    summary,
    query: { ...PLANT_QUERY, view: 'string', columns: 'list' },
    download,
    handle: async (ctx, { query, response }) =>
      pipeline(write(await exportPlants(ctx, query['columns'], plantsToExport(query))), response.attachment(file)),
  };
}

export const spreadsheetRoutes: Route[] = [
  {
    method: 'get',
    path: '/imports/:id/report.csv',
    summary: 'The rows of an import that had a problem, as they were in the file, with the reasons',
    download: 'text/csv',
    handle: async (ctx, { param, response }) =>
      pipeline(
        csvOf(reportTable(await problemRowsOf(ctx, param('id')), sayTo(ctx))),
        response.attachment('report.csv'),
      ),
  },
  exportRoute('plants.csv', 'Export plants as CSV', 'text/csv', csvOf),
  exportRoute(
    'plants.xlsx',
    'Export plants as a workbook',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    xlsxOf,
  ),
];
