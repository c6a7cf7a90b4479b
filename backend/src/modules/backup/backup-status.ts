import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { sql } from '../../platform/database/sql';
import { later, MINUTE_MS } from '../../platform/durations';
import { nameOfPlace, sha256Of } from './backup-store';
import { inUseSince, type Storage } from './tables';

export interface GoodBackup {
  name: string;
  createdAt: string;
  bytesWritten: number;
  files: number;
  /** Files that a row names, and that neither the server nor the backups have. */
  lostFiles: number;
}

/** What every instance knows of the scheduled backups. Each is a row of `server_value`. */
interface Status {
  lastGood: GoodBackup;
  /** Of the latest try, if it failed. */
  failure: { at: string; cause: string };
  /** Renewed while one runs, so that it lapses after a crash. */
  runningUntil: string;
}

const PREFIX = 'backup-status ';
export const IS_BACKUP_STATUS = sql`starts_with(name, ${PREFIX})`;

/** A new place or key starts with no backups. */
function rowName({ config: { backups } }: Storage, part: keyof Status): string {
  const place = backups && [nameOfPlace(backups.place), 'bucket' in backups.place && backups.place.bucket.endpoint];
  return `${PREFIX}${part} ${sha256Of(JSON.stringify([place, backups?.key]))}`;
}

export async function readStatus<P extends keyof Status>(ctx: Storage, part: P): Promise<Status[P] | null> {
  return JSON.parse((await readServerValue(ctx.db, rowName(ctx, part))) ?? 'null') as Status[P] | null;
}

export function writeStatus<P extends keyof Status>(ctx: Storage, part: P, value: Status[P] | null): Promise<void> {
  return writeServerValue(ctx.db, rowName(ctx, part), JSON.stringify(value));
}

export const markRunning = (ctx: Storage): Promise<void> =>
  writeStatus(ctx, 'runningUntil', later(ctx.now(), 3 * MINUTE_MS).toISOString());

/** The moment after which work would be lost with the server. Null while there is none to lose. */
export async function unprotectedSince(ctx: Storage): Promise<Date | null> {
  const lastGood = await readStatus(ctx, 'lastGood');
  return lastGood ? new Date(lastGood.createdAt) : inUseSince(ctx);
}
