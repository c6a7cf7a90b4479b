import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Type } from '@sinclair/typebox';
import type { Context } from '../../platform/context';
import { Exactly, type FileRoute, Nullable, type Route, route } from '../../platform/http/route';
import { PLANT_QUERY, plantArgsFromQuery } from '../plants/plant.routes';
import { exportCollection, exportPlants } from './export.service';
import { importFile } from './import.service';
import { csvOf, xlsxOf } from './sheet/export-files';
import { undoImport } from './undo.service';

const OptionalText = Nullable(Type.String());
const ReportJson = Exactly(
  {
    id: OptionalText,
    created: Type.Integer(),
    updated: Type.Integer(),
    unchanged: Type.Integer(),
    columns: Type.Array(Exactly({ heading: Type.String(), field: Type.String(), examples: Type.Array(Type.String()) })),
    problems: Type.Array(Exactly({ row: Nullable(Type.Integer()), column: OptionalText, message: Type.String() })),
    question: OptionalText,
    hasHeader: Type.Boolean(),
    sheet: OptionalText,
    sheets: Type.Array(Type.String()),
    preview: Type.Array(
      Exactly({
        row: Type.Integer(),
        displayName: Type.String(),
        botanicalName: OptionalText,
        plantedDate: OptionalText,
        location: OptionalText,
        source: OptionalText,
      }),
    ),
  },
  'ImportReport',
);

function exportRoute(
  file: string,
  summary: string,
  download: string,
  query: FileRoute['query'],
  make: (ctx: Context, args: object) => Promise<Readable>,
): FileRoute {
  return {
    method: 'get',
    path: `/exports/${file}`,
    summary,
    query,
    download,
    handle: async (ctx, call) =>
      pipeline(await make(ctx, plantArgsFromQuery(call.query)), call.response.attachment(file)),
  };
}

export const transferRoutes: Route[] = [
  route({
    method: 'post',
    path: '/imports',
    summary: 'Import a CSV, TSV or xlsx spreadsheet, or a collection zip',
    upload: 'application/octet-stream',
    query: {
      dryRun: 'boolean',
      dateOrder: 'string',
      columns: 'list',
      hasHeader: 'boolean',
      sheet: 'string',
      collectionId: 'string',
    },
    answer: ReportJson,
    handle: (ctx, { request, query }) => importFile(ctx, () => request, query),
  }),
  route({
    method: 'delete',
    path: '/imports/:id',
    summary: 'Undo an import',
    answer: Exactly({ removed: Type.Integer(), restored: Type.Integer(), problems: Type.Array(Type.String()) }),
    handle: (ctx, { param }) => undoImport(ctx, param('id')),
  }),
  exportRoute('plants.csv', 'Export plants as CSV', 'text/csv', PLANT_QUERY, async (ctx, args) =>
    csvOf(await exportPlants(ctx, args)),
  ),
  exportRoute(
    'plants.xlsx',
    'Export plants as a workbook',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    PLANT_QUERY,
    async (ctx, args) => xlsxOf(await exportPlants(ctx, args)),
  ),
  exportRoute('collection.zip', 'Export the whole collection', 'application/zip', { collectionId: 'string' }, (ctx) =>
    exportCollection(ctx),
  ),
];
