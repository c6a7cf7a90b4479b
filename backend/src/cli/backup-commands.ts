import path from 'node:path';
import type { Command } from 'commander';
import { restoreBackup } from '../modules/backup/restore-backup';
import { writeBackup } from '../modules/backup/write-backup';
import { AppError, messageOf, SetupError } from '../platform/errors';
import type { Host } from './host';

export function addBackupCommands(program: Command, host: Host): void {
  program
    .command('backup')
    .description('write a backup of the whole server')
    .argument('<file>', 'the zip to write')
    .action((file: string) =>
      host.withDatabase(async (ctx) => {
        const target = path.resolve(host.cwd, file);
        await writeBackup(ctx, (archive) => host.save(target, archive)).catch((error: unknown) => {
          throw error instanceof SetupError ? error : new SetupError(`Cannot make a backup: ${messageOf(error)}`);
        });
        host.say(`Backed up to ${target}`);
      }),
    );

  program
    .command('restore')
    .description('put a backup in place of an empty server')
    .argument('<file>', 'the zip to read')
    .option('--force', 'replace everything, even if the server has accounts')
    .action((file: string, { force }: { force?: boolean }) =>
      host.withDatabase(async (ctx) => {
        const restoring = restoreBackup(ctx, path.resolve(host.cwd, file), { replace: force });
        const { createdAt, tables, lostPhotos } = await restoring.catch((error: unknown) => {
          throw error instanceof AppError || error instanceof SetupError
            ? error
            : new SetupError(`Cannot restore, so nothing was changed: ${messageOf(error)}`);
        });
        host.say(`Restored the backup of ${createdAt}. Accounts: ${tables.account}. Plants: ${tables.plant}.`);
        for (const plant of lostPhotos) host.say(`The backup lacks the file of a photo of ${plant}.`);
      }),
    );
}
