import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { MigrationExecutor } from 'typeorm';
import { isNearlyFull } from '../../platform/data-folder';
import { firstRow, sql } from '../../platform/database/sql';
import { messageOf, SetupError } from '../../platform/errors';
import { writeWhole } from '../../platform/files';
import type { Storage } from './tables';
import { writeBackup } from './write-backup';

// Only for the embedded database: whoever runs a PostgreSQL server has their own backups to fit in with.

const KEPT = 3;

const folderOf = (ctx: Storage): string => path.join(ctx.config.dataDir, 'backups');

/** Gives up before the backup takes the last of the disk, which would stop the database. */
async function* leavingRoom(ctx: Storage, archive: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of archive) {
    if (isNearlyFull(ctx.config.dataDir)) throw new Error('The disk is nearly full');
    yield chunk;
  }
}

async function backupsOf(ctx: Storage, kind: string): Promise<string[]> {
  await mkdir(folderOf(ctx), { recursive: true });
  return (await readdir(folderOf(ctx))).filter((name) => name.startsWith(`${kind}-`)).sort();
}

/** Older ones, and drafts that a crash left, go only once the new one is whole. */
async function addBackup(ctx: Storage, kind: string, stamp: string): Promise<void> {
  const earlier = await backupsOf(ctx, kind);
  const file = path.join(folderOf(ctx), `${kind}-${stamp}.zip`);
  await writeBackup(ctx, (archive) => writeWhole(file, leavingRoom(ctx, archive)));
  const kept = earlier.filter((name) => name.endsWith('.zip')).slice(1 - KEPT);
  for (const name of earlier.filter((each) => !kept.includes(each))) await rm(path.join(folderOf(ctx), name));
}

/** An empty server is not backed up, so that it never pushes out a backup that has something in it. */
async function hasAccounts(ctx: Storage): Promise<boolean> {
  return (await firstRow(ctx, sql`SELECT id FROM account LIMIT 1`)) !== undefined;
}

export async function backUpDaily(ctx: Storage): Promise<void> {
  if (ctx.config.databaseUrl || !(await hasAccounts(ctx))) return;
  const today = ctx.now().toISOString().slice(0, 10);
  if (!(await backupsOf(ctx, 'daily')).includes(`daily-${today}.zip`)) await addBackup(ctx, 'daily', today);
}

export async function backUpBeforeMigrating(ctx: Storage): Promise<void> {
  if (ctx.config.databaseUrl) return;
  const pending = await new MigrationExecutor(ctx.db.dataSource).getPendingMigrations();
  const isNew = pending.length === ctx.db.dataSource.migrations.length;
  if (pending.length === 0 || isNew || !(await hasAccounts(ctx))) return;
  try {
    await addBackup(ctx, 'before-upgrade', ctx.now().toISOString().replaceAll(':', ''));
  } catch (error) {
    throw new SetupError(
      `Cannot back up into ${folderOf(ctx)} before upgrading, so nothing was changed: ${messageOf(error)}`,
    );
  }
}
