import type { Module } from '../../platform/module';
import { ImportedPlant, ImportRun } from './import.entity';
import { importRoutes } from './import.routes';

export const importsModule: Module = { entities: [ImportRun, ImportedPlant], routes: importRoutes };
