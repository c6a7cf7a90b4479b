import type { Context } from '../../platform/context';
import { messageOf } from '../../platform/errors';
import { FILES } from './backup-format';
import { type BackupStore, requireBackups } from './backup-store';
import { type Finder, finderIn } from './key-order';
import { keptOf } from './retention';
import { filesIn, PIECES, piecesOf, readPiece, readSnapshot, snapshotKey, snapshotNames, SNAPSHOTS } from './snapshot';

const naming =
  (name: string) =>
  (error: unknown): never => {
    throw new Error(`${name}: ${messageOf(error)}`);
  };

/**
 * Removes this server's expired snapshots, and then whatever no snapshot needs, whoever made it. In that order, a crash
 * leaves only what the next run clears. While any snapshot cannot be read, no piece or file is removed.
 */
export async function prune(ctx: Context, store: BackupStore, series: string): Promise<void> {
  const own = (await snapshotNames(store)).filter((name) => name.endsWith(series));
  const kept = keptOf(own, requireBackups(ctx.config).keep);
  for (const name of own) if (!kept.has(name)) await store.remove(snapshotKey(name));

  const pieces = new Set<string>();
  const fileLists = new Map<string, Finder<object>>();
  for (const name of await snapshotNames(store)) {
    const snapshot = await readSnapshot(store, name).catch(naming(name));
    for (const piece of snapshot.filePieces) if (!pieces.has(piece)) await readPiece(store, piece).catch(naming(name));
    for (const piece of piecesOf(snapshot)) pieces.add(piece);
    fileLists.set(snapshot.filePieces.join(), finderIn(filesIn(store, snapshot)));
  }

  async function isListed(key: string): Promise<boolean> {
    const answers = await Promise.all([...fileLists.values()].map((find) => find(key)));
    return answers.some(Boolean);
  }

  async function removeFrom(folder: string, isNeeded: (key: string) => boolean | Promise<boolean>): Promise<void> {
    for await (const { key } of store.list(folder)) {
      if (ctx.background.isStopping) return;
      if (!(await isNeeded(key))) await store.remove(folder + key);
    }
  }

  await removeFrom(FILES, isListed);
  await removeFrom(PIECES, (key) => pieces.has(key));
  await removeFrom(SNAPSHOTS, (key) => !key.endsWith('.part'));
}
