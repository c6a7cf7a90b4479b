import { closeSync, existsSync, fsyncSync, openSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import type { Logger } from 'pino';
import { isNearlyFull } from '../data-folder';
import { messageOf, propertyOf, SetupError } from '../errors';
import { createCluster } from './empty-cluster';

interface OpenFile {
  nfd?: number;
  node: unknown;
}

/** The parts of Emscripten's Node file system that PGlite's types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (file: OpenFile) => number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

const DURABLE_START = [
  // -F turns fsync off.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...[
    'fsync=on',
    'wal_sync_method=fsync',
    'max_wal_size=128MB',
    'shared_buffers=16MB',
    'maintenance_work_mem=8MB',
  ].flatMap((setting) => ['-c', setting]),
];

/** Opens the embedded PostgreSQL in the data folder, which the caller has locked. */
export async function openEmbedded(dataDir: string): Promise<PGlite> {
  const folder = path.join(dataDir, 'database');
  try {
    if (!existsSync(folder)) await createCluster(folder);
    // What a crash left. Only a full server clears these by itself.
    rmSync(path.join(folder, 'base/pgsql_tmp'), { recursive: true, force: true });
    const database = await PGlite.create(folder, { startParams: DURABLE_START, extensions: { pg_trgm, btree_gin } });
    addFsync(database.Module.NODEFS as NodeFileSystem);
    return database;
  } catch (error) {
    // PGlite does not say why it could not start.
    const cause = isNearlyFull(dataDir) ? 'the disk is full. Make room, and start again.' : messageOf(error);
    throw new SetupError(`Cannot open the embedded database in ${folder}: ${cause}`);
  }
}

/**
 * Settings for node-postgres. PostgreSQL gives up when it cannot write its log, and PGlite then never answers again,
 * so the process ends: the next start recovers every commit.
 */
export function connectionTo(database: PGlite, log: Logger): object {
  const settings = createPgConfig(database);
  settings.connection.on('errorMessage', (err: unknown) => {
    if (!['PANIC', 'FATAL'].includes(propertyOf(err, 'severity') ?? '')) return;
    log.fatal({ err }, 'The embedded database has stopped. What was saved is safe: mend the cause, and start again');
    process.stderr.write('', () => process.exit(1));
  });
  return settings;
}

/** PGlite's file system ignores fsync, so a power cut could lose a commit. */
function addFsync(files: NodeFileSystem): void {
  files.stream_ops.fsync = (file) => {
    files.tryFSOperation(() => {
      if (file.nfd !== undefined) fsyncSync(file.nfd);
      else if (process.platform !== 'win32') syncFolder(files.realPath(file.node));
    });
    return 0;
  };
}

function syncFolder(folder: string): void {
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
