import path from 'node:path';
import type { Contents } from '../modules/backup/backup-format';
import { nameOfPlace, requireBackups } from '../modules/backup/backup-store';
import { type Restored, type RestoreOptions, restoreBackup } from '../modules/backup/restore-backup';
import { listSnapshots, restoreSnapshot } from '../modules/backup/restore-snapshot';
import { backUp } from '../modules/backup/scheduled-backups';
import { inUseSince } from '../modules/backup/tables';
import { writeBackup } from '../modules/backup/write-backup';
import type { Context } from '../platform/context';
import { AppError, messageOf, SetupError } from '../platform/errors';
import { figure, type Host } from './host';

const failingWith =
  (opening: string) =>
  (error: unknown): never => {
    const isExplained = error instanceof AppError || error instanceof SetupError;
    throw isExplained ? error : new SetupError(`${opening}: ${messageOf(error)}`);
  };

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

export async function list(ctx: Context, host: Host): Promise<void> {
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

export const makeBackup = (ctx: Context, host: Host, file: string | undefined): Promise<void> =>
  (file ? saveZip(ctx, host, file) : backUpNow(ctx, host)).catch(failingWith('Cannot make a backup'));

export const restoreZip = (ctx: Context, host: Host, file: string, options: RestoreOptions): Promise<void> =>
  report(host, restoreBackup(ctx, path.resolve(host.cwd, file), options));

export const restoreScheduled = (ctx: Context, host: Host, name: string, options: RestoreOptions): Promise<void> =>
  report(host, restoreSnapshot(ctx, name, options));
