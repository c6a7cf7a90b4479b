import type { Module } from '../../platform/module';
import { spreadsheetRoutes } from './spreadsheet.routes';

export const spreadsheetsModule: Module = { routes: spreadsheetRoutes };
