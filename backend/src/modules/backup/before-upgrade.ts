import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { MigrationExecutor } from 'typeorm';
import { leaveRoomOn } from '../../platform/data-folder';
import { messageOf, SetupError } from '../../platform/errors';
import { writeWhole } from '../../platform/files';
import { inUseSince, type Storage } from './tables';
import { writeBackup } from './write-backup';

// Only for the embedded database: whoever runs a PostgreSQL server has their own backups to fit in with.

const PREFIX = 'before-upgrade-';
const KEPT = 3;

const folderOf = (ctx: Storage): string => path.join(ctx.config.dataDir, 'backups');

async function* leavingRoom(ctx: Storage, archive: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of archive) {
    leaveRoomOn(ctx.config.dataDir);
    yield chunk;
  }
}

/** Older ones, and drafts that a crash left, go only once the new one is whole. */
async function addBackup(ctx: Storage): Promise<void> {
  await mkdir(folderOf(ctx), { recursive: true });
  const earlier = (await readdir(folderOf(ctx))).filter((name) => name.startsWith(PREFIX)).sort();
  const file = path.join(folderOf(ctx), `${PREFIX}${ctx.now().toISOString().replaceAll(':', '')}.zip`);
  await writeBackup(ctx, (archive) => writeWhole(file, leavingRoom(ctx, archive)));
  const kept = earlier.filter((name) => name.endsWith('.zip')).slice(1 - KEPT);
  for (const name of earlier.filter((each) => !kept.includes(each))) await rm(path.join(folderOf(ctx), name));
}

export async function backUpBeforeMigrating(ctx: Storage): Promise<void> {
  if (ctx.config.databaseUrl) return;
  const pending = await new MigrationExecutor(ctx.db.dataSource).getPendingMigrations();
  const isNew = pending.length === ctx.db.dataSource.migrations.length;
  if (pending.length === 0 || isNew || !(await inUseSince(ctx))) return;
  try {
    await addBackup(ctx);
  } catch (error) {
    throw new SetupError(
      `Cannot back up into ${folderOf(ctx)} before upgrading, so nothing was changed: ${messageOf(error)}`,
    );
  }
}
