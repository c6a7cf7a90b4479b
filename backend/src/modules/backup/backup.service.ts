import { msg } from '../../contract/message';
import type { BackupSettings } from '../../platform/config';
import { type Context, systemContext } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { HOUR_MS, later } from '../../platform/durations';
import { conflict } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { markRunning, readStatus, unprotectedSince } from './backup-status';
import { isOnDataDisk, nameOfPlace } from './backup-store';
import type { BackupStatus } from './backup.types';
import { backUp } from './scheduled-backups';

const LATE_AFTER_MS = 36 * HOUR_MS;

export async function backupStatusOf(ctx: Context, { place, key, keep }: BackupSettings): Promise<BackupStatus> {
  // Read first: a run that ends meanwhile must not look as if it had left nothing.
  const runningUntil = await readStatus(ctx, 'runningUntil');
  const lastGood = await readStatus(ctx, 'lastGood');
  const failure = await readStatus(ctx, 'failure');
  const since = await unprotectedSince(ctx);
  return {
    place: nameOfPlace(place),
    isEncrypted: key !== undefined,
    isOnDataDisk: await isOnDataDisk(ctx.config),
    keptDays: keep.daily,
    keptWeeks: keep.weekly,
    keptMonths: keep.monthly,
    lastGood: lastGood && { ...lastGood, createdAt: new Date(lastGood.createdAt) },
    failure: failure && { ...failure, at: new Date(failure.at) },
    isLate: since !== null && later(since, LATE_AFTER_MS) < ctx.now(),
    isRunning: runningUntil !== null && new Date(runningUntil) > ctx.now(),
  };
}

export const getBackupStatus = operation({ access: 'admin' }, async (ctx): Promise<BackupStatus | null> =>
  ctx.config.backups ? backupStatusOf(ctx, ctx.config.backups) : null,
);

export const startBackup = operation(
  { access: 'admin', writes: 'manual', failure: msg('Failed to make the backup') },
  async (ctx): Promise<BackupStatus> => {
    const { backups } = ctx.config;
    if (!backups) throw conflict(msg('Scheduled backups are off. Set BACKUP_TO, and restart the server'));
    const status = await inTransaction(ctx, (tx) => markRunning(tx).then(() => backupStatusOf(tx, backups)));
    ctx.background.run('a backup', async () => void (await backUp(systemContext(ctx))));
    return status;
  },
);
