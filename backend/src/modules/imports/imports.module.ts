import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { ImportedPlant, ImportRun } from './import.entity';
import { importRoutes } from './import.routes';

export const importsModule: Module = {
  entities: [ImportRun, ImportedPlant],
  notArchived: wholeTables([ImportRun, ImportedPlant], 'They serve Undo on the server where the import ran'),
  routes: importRoutes,
};
