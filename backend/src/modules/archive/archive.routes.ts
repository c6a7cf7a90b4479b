import { pipeline } from 'node:stream/promises';
import { type Route, route } from '../../platform/http/route';
import { ReportJson, reportJson } from '../imports/import.json';
import { exportCollection } from './export.service';
import { importFile } from './import.service';

export const archiveRoutes: Route[] = [
  route({
    method: 'post',
    path: '/imports',
    summary: 'Import a CSV, TSV or xlsx spreadsheet, a collection zip, or a backup from HortusFox or Ghini',
    upload: 'application/octet-stream',
    query: {
      dryRun: 'boolean',
      fileName: 'string',
      again: 'string',
      dateOrder: 'string',
      decimalMark: 'string',
      encoding: 'string',
      columns: 'list',
      kinds: 'list',
      hasHeader: 'boolean',
      sheet: 'string',
      sheets: 'list',
      collectionId: 'string',
    },
    answer: ReportJson,
    handle: async (ctx, { request, query }) => reportJson(await importFile(ctx, () => request, query)),
  }),
  {
    method: 'get',
    path: '/exports/collection.zip',
    summary: 'Export the whole collection',
    query: { collectionId: 'string' },
    download: 'application/zip',
    handle: async (ctx, { response }) => pipeline(await exportCollection(ctx), response.attachment('collection.zip')),
  },
];
