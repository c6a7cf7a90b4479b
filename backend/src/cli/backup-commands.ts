import path from 'node:path';
import type { Command } from 'commander';
import type { Contents } from '../modules/backup/backup-format';
import { nameOfPlace, requireBackups } from '../modules/backup/backup-store';
import { newBackupKey } from '../modules/backup/encryption';
import { type Restored, restoreBackup } from '../modules/backup/restore-backup';
import { listSnapshots, restoreSnapshot } from '../modules/backup/restore-snapshot';
import { backUp } from '../modules/backup/scheduled-backups';
import { inUseSince } from '../modules/backup/tables';
import { writeBackup } from '../modules/backup/write-backup';
import type { Context } from '../platform/context';
import { AppError, messageOf, SetupError } from '../platform/errors';
import { figure, type Host } from './host';

interface RestoreFlags {
  force?: boolean;
  list?: boolean;
  latest?: boolean;
  from?: string;
}

const failingWith =
  (opening: string) =>
  (error: unknown): never => {
    const isExplained = error instanceof AppError || error instanceof SetupError;
    throw isExplained ? error : new SetupError(`${opening}: ${messageOf(error)}`);
  };

function requireOne(choices: unknown[], wording: string): void {
  if (choices.filter(Boolean).length !== 1) throw new SetupError(`Give one of these: ${wording}.`);
}

const sizeOf = ({ tables }: Contents): string => `Accounts: ${tables.account}. Plants: ${tables.plant}.`;

async function saveZip(ctx: Context, host: Host, file: string): Promise<void> {
  const target = path.resolve(host.cwd, file);
  await writeBackup(ctx, (archive) => host.save(target, archive));
  host.say(`Backed up to ${target}`);
}

async function backUpNow(ctx: Context, host: Host): Promise<void> {
  const place = nameOfPlace(requireBackups(ctx.config).place);
  if (!(await inUseSince(ctx))) throw new SetupError('This server has no accounts, so there is nothing to back up.');
  const backup = await backUp(ctx);
  if (!backup) throw new SetupError('A backup is being made already.');
  host.say(`Backed up to ${place} as ${backup.name}, and read it back. Bytes written: ${figure(backup.bytesWritten)}.`);
  if (backup.lostFiles > 0) host.say(`Photo files that the server has lost: ${figure(backup.lostFiles)}.`);
}

async function list(ctx: Context, host: Host): Promise<void> {
  for (const backup of await listSnapshots(ctx).catch(failingWith('Cannot list the backups'))) {
    const about =
      'problem' in backup ? backup.problem : `${sizeOf(backup.contents)} Photos: ${backup.contents.tables.photo}.`;
    host.say(`${backup.name}  ${about}`);
  }
}

async function report(host: Host, restoring: Promise<Restored>): Promise<void> {
  const restored = await restoring.catch(failingWith('Cannot restore, so nothing was changed'));
  host.say(`Restored the backup of ${restored.createdAt}. ${sizeOf(restored)}`);
  for (const plant of restored.lostPhotos)
    host.say(`The backup lacks the file of a photo ${plant ? `of ${plant}` : 'in the inbox'}.`);
  for (const name of restored.lostAttachments) host.say(`The backup lacks the file of the attachment ${name}.`);
}

export function addBackupCommands(program: Command, host: Host): void {
  program
    .command('backup')
    .description('write a backup of the whole server')
    .argument('[file]', 'the zip to write')
    .option('--now', 'add one to the scheduled backups at BACKUP_TO instead')
    .action((file: string | undefined, { now }: { now?: boolean }) => {
      requireOne([file, now], 'the zip to write, or --now');
      return host.withDatabase((ctx) =>
        (file ? saveZip(ctx, host, file) : backUpNow(ctx, host)).catch(failingWith('Cannot make a backup')),
      );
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
      return host.withDatabase((ctx) => {
        if (flags.list) return list(ctx, host);
        if (file) return report(host, restoreBackup(ctx, path.resolve(host.cwd, file), options));
        return report(host, restoreSnapshot(ctx, flags.from ?? '', options));
      });
    });

  program
    .command('backup-key')
    .description('print a new secret key for BACKUP_KEY')
    .action(async () => host.say(await newBackupKey()));
}
