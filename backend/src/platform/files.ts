import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Config } from './config';
import { propertyOf } from './errors';

export interface StoredFile {
  key: string;
  size: number;
  storedAt: Date;
}

/** Where photos and other files are kept. A key is a relative path, and is never given to different content. */
export interface FileStore {
  /** Stores all of it or nothing. */
  put(key: string, content: Uint8Array | Readable): Promise<void>;
  /** Undefined if there is no such file. */
  open(key: string): Promise<Readable | undefined>;
  /** In bytes. Undefined if there is no such file. */
  sizeOf(key: string): Promise<number | undefined>;
  remove(key: string): Promise<void>;
  /** In the order of their keys. `folder` ends in a slash. */
  list(folder?: string): AsyncIterable<StoredFile>;
}

export const isFileKey = (key: string): boolean => /^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(key);

export function checkedKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`Not a file key: ${key}`);
  return key;
}

export const filesFolderOf = (config: Config): string => path.join(config.dataDir, 'files');

/** Writes beside the file and then renames, so that a crash or a full disk never leaves half of one. */
export async function writeWhole(file: string, content: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = `${file}.${randomUUID()}.part`;
  try {
    await pipeline(content, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

function ignoreMissing(error: unknown): undefined {
  if (propertyOf(error, 'code') === 'ENOENT') return undefined;
  throw error;
}

export function folderStore(root: string): FileStore {
  const pathOf = (key: string): string => path.join(root, checkedKey(key));

  async function* walk(prefix: string): AsyncGenerator<StoredFile> {
    const entries = (await readdir(path.join(root, prefix), { withFileTypes: true }).catch(ignoreMissing)) ?? [];
    const keys = entries
      .filter((entry) => isFileKey(prefix + entry.name) && (entry.isDirectory() || entry.isFile()))
      .map((entry) => prefix + entry.name + (entry.isDirectory() ? '/' : ''));
    for (const key of keys.sort()) {
      if (key.endsWith('/')) yield* walk(key);
      const stats = key.endsWith('/') ? undefined : await stat(pathOf(key)).catch(ignoreMissing);
      if (stats) yield { key, size: stats.size, storedAt: stats.mtime };
    }
  }

  return {
    async put(key: string, content: Uint8Array | Readable): Promise<void> {
      await mkdir(path.dirname(pathOf(key)), { recursive: true });
      await writeWhole(pathOf(key), content instanceof Readable ? content : Readable.from([content]));
    },
    open: async (key) => (await open(pathOf(key)).catch(ignoreMissing))?.createReadStream(),
    sizeOf: async (key) => (await stat(pathOf(key)).catch(ignoreMissing))?.size,
    remove: (key) => rm(pathOf(key), { force: true }),
    list: (folder = '') => walk(folder),
  };
}

/** A key is never given to different content, so a file that is there already needs no comparing. */
export async function copyMissingFiles(from: FileStore, to: FileStore): Promise<{ copied: number; present: number }> {
  const there = new Set<string>();
  for await (const { key } of to.list()) there.add(key);
  const counts = { copied: 0, present: 0 };
  for await (const { key } of from.list()) {
    const content = there.has(key) ? undefined : await from.open(key);
    if (content) await to.put(key, content);
    counts[content ? 'copied' : 'present'] += 1;
  }
  return counts;
}
