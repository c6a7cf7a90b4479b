import type { Module } from '../../platform/module';
import { BackupResolver } from './backup.resolver';
import { backupRoutes } from './backup.routes';
import { cipherOf } from './encryption';
import { backUpDaily } from './scheduled-backups';

export const backupModule: Module = {
  resolvers: [BackupResolver],
  routes: backupRoutes,
  jobs: [{ name: 'the daily backup', everyMinutes: 60, run: backUpDaily }],
  // A mistyped key stops start-up, like any bad setting.
  prepare: async (ctx) => void (await cipherOf(ctx.config.backups?.key)),
};
