import type { Context } from '../../platform/context';
import { SetupError } from '../../platform/errors';
import { type Contents, FILES } from './backup-format';
import { type BackupStore, nameOfPlace, requireBackups, withBackupStore } from './backup-store';
import { forEachAFewAtOnce } from './key-order';
import { type BackupSource, type Restored, restoreFrom, type RestoreOptions } from './restore-backup';
import { filesIn, linesIn, type ListedFile, piecesOf, readPiece, readSnapshot, snapshotNames } from './snapshot';

export type Listed = { name: string } & ({ contents: Contents } | { problem: string });

/** Oldest first. With none, it says where it looked and what else is there. */
async function requireNames(ctx: Context, store: BackupStore): Promise<string[]> {
  const names = await snapshotNames(store);
  if (names.length > 0) return names;
  const place = nameOfPlace(requireBackups(ctx.config).place);
  const neighbour = await store.findNeighbour();
  if (!neighbour) throw new SetupError(`There are no scheduled backups in ${place}. Is BACKUP_TO right?`);
  throw new SetupError(
    neighbour.startsWith('age1')
      ? `The backups in ${place} are encrypted. Set BACKUP_KEY to the secret key of ${neighbour}.`
      : `The backups in ${place} are not encrypted. Unset BACKUP_KEY to read them.`,
  );
}

export function listSnapshots(ctx: Context): Promise<Listed[]> {
  return withBackupStore(ctx, async (store) => {
    const listed: Listed[] = [];
    for (const name of await requireNames(ctx, store)) {
      try {
        listed.push({ name, contents: await readSnapshot(store, name) });
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        listed.push({ name, problem: error.message });
      }
    }
    return listed;
  });
}

/** Restores the latest scheduled backup whose name starts with `wanted`. */
export function restoreSnapshot(ctx: Context, wanted: string, options: RestoreOptions = {}): Promise<Restored> {
  return withBackupStore(ctx, async (store) => {
    const name = (await requireNames(ctx, store)).findLast((each) => each.startsWith(wanted));
    if (!name) throw new SetupError(`There is no backup called ${wanted}. "sprigbook restore --list" shows them.`);
    return restoreFrom(ctx, await sourceOf(store, name), options);
  });
}

async function sourceOf(store: BackupStore, name: string): Promise<BackupSource> {
  const snapshot = await readSnapshot(store, name);
  for (const piece of piecesOf(snapshot)) await readPiece(store, piece);
  return {
    contents: snapshot,
    rowsOf: (table) => linesIn(store, snapshot.tablePieces[table] ?? []),
    async copyFiles(to) {
      // One damaged photo must not cost the whole garden. It is left out, and the restore names its plant.
      async function copy({ key, sha256 }: ListedFile): Promise<void> {
        const file = await store.read(FILES + key);
        if (file?.sha256 === sha256) await to.put(key, file.content);
      }
      await forEachAFewAtOnce(filesIn(store, snapshot), copy);
    },
  };
}
