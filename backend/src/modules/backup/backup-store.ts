import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BackupPlace, BackupSettings, Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import { leaveRoomOn } from '../../platform/data-folder';
import { SetupError } from '../../platform/errors';
import { type FileStore, folderStore, type StoredFile } from '../../platform/files';
import { type Cipher, cipherOf, isCipherName } from './encryption';

export interface ReadBack {
  content: Uint8Array;
  sha256: string;
  /** As it is stored, which is larger when it is encrypted. */
  size: number;
}

export const sha256Of = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

export const nameOfPlace = (place: BackupPlace): string =>
  'folder' in place ? place.folder : `s3://${place.bucket.name}/${place.prefix}`;

/** The backups that one key has written in one place. Each key has a folder of its own there. */
export class BackupStore {
  bytesWritten = 0;
  private readonly prefix: string;
  private readonly root: string;

  constructor(
    private readonly files: FileStore,
    private readonly place: BackupPlace,
    private readonly cipher: Cipher,
  ) {
    this.prefix = 'prefix' in place ? place.prefix : '';
    this.root = `${this.prefix}${cipher.name}/`;
  }

  /** In order, with keys from inside the folder. */
  async *list(folder: string): AsyncGenerator<StoredFile> {
    for await (const file of this.files.list(this.root + folder)) {
      yield { ...file, key: file.key.slice(this.root.length + folder.length) };
    }
  }

  /** Undefined if it is missing, or cannot be decrypted. */
  async read(key: string): Promise<ReadBack | undefined> {
    const stream = await this.files.open(this.root + key);
    const sealed = stream && (await buffer(stream));
    const content = sealed && (await this.cipher.open(sealed));
    return sealed && content && { content, sha256: sha256Of(content), size: sealed.length };
  }

  async write(key: string, content: Uint8Array): Promise<void> {
    if ('folder' in this.place) leaveRoomOn((await nearestExisting(this.place.folder)).folder);
    const sealed = await this.cipher.seal(content);
    await this.files.put(this.root + key, sealed);
    this.bytesWritten += sealed.length;
  }

  async writeVerified(key: string, content: Uint8Array): Promise<ReadBack> {
    await this.write(key, content);
    const written = await this.read(key);
    if (written?.sha256 !== sha256Of(content)) throw new Error(`${key} did not read back as it was written`);
    return written;
  }

  /** Writes it unless it is there and whole. */
  async keep(key: string, content: Uint8Array): Promise<ReadBack> {
    const earlier = await this.read(key);
    return earlier?.sha256 === sha256Of(content) ? earlier : this.writeVerified(key, content);
  }

  remove(key: string): Promise<void> {
    return this.files.remove(this.root + key);
  }

  /** The folder of another key in the same place, if there is one. */
  async findNeighbour(): Promise<string | undefined> {
    for await (const { key } of this.files.list(this.prefix)) {
      const [folder = ''] = key.slice(this.prefix.length).split('/');
      if (folder !== this.cipher.name && isCipherName(folder)) return folder;
    }
    return undefined;
  }
}

export function requireBackups({ backups }: Config): BackupSettings {
  if (!backups) throw new SetupError('Set BACKUP_TO to the folder or bucket of the scheduled backups.');
  return backups;
}

/** Opened for each use, so that a bucket that refuses backups does not keep the server from starting. */
export async function withBackupStore<T>(ctx: Context, work: (store: BackupStore) => Promise<T>): Promise<T> {
  const { place, key } = requireBackups(ctx.config);
  const cipher = await cipherOf(key);
  if ('folder' in place) return work(new BackupStore(folderStore(place.folder), place, cipher));
  const { openBucketStore } = await import('../../platform/bucket-store.js');
  const bucket = await openBucketStore(place.bucket, ctx.log);
  return work(new BackupStore(bucket, place, cipher)).finally(() => bucket.close());
}

/** The folder itself is made by the first backup. */
async function nearestExisting(folder: string): Promise<{ folder: string; device: number | undefined }> {
  const stats = await stat(folder).catch(() => undefined);
  const parent = path.dirname(folder);
  return stats || parent === folder ? { folder, device: stats?.dev } : nearestExisting(parent);
}

/** Whether they share a file system with the embedded database or the photos. */
export async function isOnDataDisk({ backups, dataDir, databaseUrl, bucket }: Config): Promise<boolean> {
  if (!backups || !('folder' in backups.place) || (databaseUrl && bucket)) return false;
  return (await nearestExisting(backups.place.folder)).device === (await stat(dataDir)).dev;
}
