import type { Module } from '../../platform/module';
import { ImportedPlant, ImportRun } from './import.entity';
import { transferRoutes } from './transfer.routes';

export const transferModule: Module = { entities: [ImportRun, ImportedPlant], routes: transferRoutes };
