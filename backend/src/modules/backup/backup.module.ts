import type { Module } from '../../platform/module';
import { backUpDaily } from './automatic-backups';
import { backupRoutes } from './backup.routes';

export const backupModule: Module = {
  routes: backupRoutes,
  jobs: [{ name: 'the daily backup', everyMinutes: 60, run: backUpDaily }],
};
