import type { Command } from 'commander';
import { newBackupKey } from '../modules/backup/encryption';
import { SetupError } from '../platform/errors';
import type { Host } from './host';

interface RestoreFlags {
  force?: boolean;
  list?: boolean;
  latest?: boolean;
  from?: string;
}

function requireOne(choices: unknown[], wording: string): void {
  if (choices.filter(Boolean).length !== 1) throw new SetupError(`Give one of these: ${wording}.`);
}

export function addBackupCommands(program: Command, host: Host): void {
  program
    .command('backup')
    .description('write a backup of the whole server')
    .argument('[file]', 'the zip to write')
    .option('--now', 'add one to the scheduled backups at BACKUP_TO instead')
    .action((file: string | undefined, { now }: { now?: boolean }) => {
      requireOne([file, now], 'the zip to write, or --now');
      return host.withDatabase(async (ctx) => (await import('./backup-actions.js')).makeBackup(ctx, host, file));
    });

  program
    .command('restore')
    .description('put a backup in place of an empty server')
    .argument('[file]', 'the zip to read')
    .option('--list', 'only show the scheduled backups at BACKUP_TO')
    .option('--latest', 'take the latest of those')
    .option('--from <name>', 'take the one of that name, or the latest of a day such as 2031-05-17')
    .option('--force', 'replace everything, even if the server has accounts')
    .action((file: string | undefined, flags: RestoreFlags) => {
      requireOne([file, flags.list, flags.latest, flags.from], 'the zip to read, --list, --latest or --from NAME');
      const options = { replace: flags.force };
      return host.withDatabase(async (ctx) => {
        const { list, restoreScheduled, restoreZip } = await import('./backup-actions.js');
        if (flags.list) return list(ctx, host);
        if (file) return restoreZip(ctx, host, file, options);
        return restoreScheduled(ctx, host, flags.from ?? '', options);
      });
    });

  program
    .command('backup-key')
    .description('print a new secret key for BACKUP_KEY')
    .action(async () => host.say(await newBackupKey()));
}
