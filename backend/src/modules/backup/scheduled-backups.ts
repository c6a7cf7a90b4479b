import { randomBytes } from 'node:crypto';
import type { Context } from '../../platform/context';
import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { onOneInstance } from '../../platform/database/transaction';
import { messageOf } from '../../platform/errors';
import { type GoodBackup, markRunning, readStatus, writeStatus } from './backup-status';
import { type BackupStore, withBackupStore } from './backup-store';
import { withDump } from './dump';
import { lockingPlace, renewing } from './place-lock';
import { prune } from './prune';
import { inUseSince } from './tables';
import { Interrupted, takeSnapshot } from './take-snapshot';

const SERIES = 'backup-series';

/** The databases that this process is backing up. With the embedded one, `onOneInstance` has no lock. */
const busy = new WeakSet<object>();

/** A server expires only its own series. It is in the backups, so a restored server goes on with it. */
async function seriesOf(ctx: Context): Promise<string> {
  const series = (await readServerValue(ctx.db, SERIES)) ?? randomBytes(4).toString('hex');
  await writeServerValue(ctx.db, SERIES, series);
  return series;
}

async function backUpInto(ctx: Context, store: BackupStore): Promise<GoodBackup> {
  const series = await seriesOf(ctx);
  const backup = await withDump(ctx, (dump) => takeSnapshot(ctx, store, dump, series));
  await writeStatus(ctx, 'lastGood', backup);
  await prune(ctx, store, series).catch((error: unknown) => {
    throw new Error(`${backup.name} is whole, but older backups could not be cleared. ${messageOf(error)}`);
  });
  return backup;
}

async function backUpAndRecord(ctx: Context): Promise<GoodBackup> {
  const work = (): Promise<GoodBackup> =>
    withBackupStore(ctx, (store) => lockingPlace(ctx, store, () => backUpInto(ctx, store)));
  try {
    const backup = await renewing(ctx, () => markRunning(ctx), work);
    await writeStatus(ctx, 'failure', null);
    return backup;
  } catch (error) {
    const failure = { at: ctx.now().toISOString(), cause: messageOf(error) };
    if (!(error instanceof Interrupted)) await writeStatus(ctx, 'failure', failure);
    throw error;
  } finally {
    await writeStatus(ctx, 'runningUntil', null);
  }
}

/** Undefined if one is being made already, on any instance, or if by then none is wanted. */
export async function backUp(
  ctx: Context,
  isWanted = (): Promise<boolean> => Promise.resolve(true),
): Promise<GoodBackup | undefined> {
  const database = ctx.db.dataSource;
  if (busy.has(database)) return undefined;
  busy.add(database);
  let backup: GoodBackup | undefined;
  await onOneInstance(ctx, 'backup', async () => {
    if (await isWanted()) backup = await backUpAndRecord(ctx);
  }).finally(() => busy.delete(database));
  return backup;
}

/** One for each day in UTC. After a failure, each run of the job tries again. */
export async function backUpDaily(ctx: Context): Promise<void> {
  if (!ctx.config.backups || !(await inUseSince(ctx))) return;
  const today = ctx.now().toISOString().slice(0, 10);
  const isDue = async (): Promise<boolean> => !(await readStatus(ctx, 'lastGood'))?.createdAt.startsWith(today);
  await backUp(ctx, isDue).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
  });
}
