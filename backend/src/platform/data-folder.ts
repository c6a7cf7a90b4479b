import { closeSync, mkdirSync, openSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import type { Config } from './config';
import { messageOf, SetupError } from './errors';

export class DataFolderInUse extends SetupError {
  constructor(dataDir: string) {
    super(`Another Sprigbook is already using ${dataDir}. Stop it, or set DATA_DIR to a different folder.`);
  }
}

/**
 * Makes the data folder and, for the embedded database, locks it: two processes in it would lose data silently.
 * The operating system holds the lock, so a crash releases it. Returns the way to release it sooner.
 */
export function claimDataFolder({ dataDir, databaseUrl }: Config): () => void {
  let descriptor: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    descriptor = openSync(path.join(dataDir, 'lock'), 'a+');
  } catch (error) {
    throw new SetupError(`DATA_DIR must be a folder that Sprigbook can write to: ${messageOf(error)}`);
  }
  if (!databaseUrl && !tryLock(descriptor)) {
    closeSync(descriptor);
    throw new DataFolderInUse(dataDir);
  }
  return () => closeSync(descriptor);
}

/** The embedded database needs this much for a new cluster, and a third of it for each new file of its log. */
const ROOM_FOR_DATABASE = 48 * 2 ** 20;

export function isNearlyFull(dataDir: string, bytesToCome = 0): boolean {
  const { bavail, bsize } = statfsSync(dataDir);
  return bavail * bsize - bytesToCome < ROOM_FOR_DATABASE;
}

/** Gives up before a backup takes the last of the disk, which would stop the database. */
export function leaveRoomOn(folder: string): void {
  if (isNearlyFull(folder)) throw new Error('The disk is nearly full');
}
