import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { ImportedPlant, ImportRun } from './import.entity';
import { ImportResolver } from './import.resolver';
import { importRoutes } from './import.routes';
import { answersPart } from './name-answer.archive';
import { NameAnswer } from './name-answer.entity';

export const importsModule: Module = {
  entities: [ImportRun, ImportedPlant, NameAnswer],
  archive: [answersPart],
  notArchived: wholeTables(
    [ImportRun, ImportedPlant],
    'They serve the report and Undo on the server where the import ran',
  ),
  resolvers: [ImportResolver],
  routes: importRoutes,
};
