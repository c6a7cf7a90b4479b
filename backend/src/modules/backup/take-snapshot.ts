import { buffer } from 'node:stream/consumers';
import type { Context } from '../../platform/context';
import { DAY_MS } from '../../platform/durations';
import { SetupError } from '../../platform/errors';
import { giveWay } from '../../platform/give-way';
import { linesOf } from '../../platform/lines';
import { FILES } from './backup-format';
import type { GoodBackup } from './backup-status';
import { type BackupStore, sha256Of } from './backup-store';
import type { Dump } from './dump';
import { aFewAtOnce, finderIn } from './key-order';
import {
  filesIn,
  type ListedFile,
  readSnapshot,
  type Snapshot,
  snapshotName,
  snapshotNames,
  writePieces,
  writeSnapshot,
} from './snapshot';

/** A file that is stored already is read again on one day in this many, and mended if it has decayed. */
const DAYS_BETWEEN_READINGS = 28;

interface NeededFile {
  key: string;
  isStored: boolean;
  /** As the last backup lists it, if a file of that size is still there. */
  earlier: ListedFile | undefined;
}

export class Interrupted extends Error {}

/** The snapshot itself is written last, so it exists only once all that it names has been stored and read back. */
export async function takeSnapshot(ctx: Context, store: BackupStore, dump: Dump, series: string): Promise<GoodBackup> {
  const counts = { files: 0, lostFiles: 0 };

  async function* unlessStopping<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
    for await (const item of items) {
      if (ctx.background.isStopping) throw new Interrupted('The server is stopping');
      yield item;
    }
  }

  async function* fileLines(): AsyncGenerator<string> {
    const needed = unlessStopping(neededFiles(store, dump, series));
    for await (const { listed } of aFewAtOnce(needed, async (file) => ({ listed: await keepFile(ctx, store, file) }))) {
      counts[listed ? 'files' : 'lostFiles'] += 1;
      if (listed) yield JSON.stringify(listed);
    }
  }

  const tablePieces: Snapshot['tablePieces'] = {};
  for (const table of Object.keys(dump.contents.tables)) {
    tablePieces[table] = await writePieces(store, unlessStopping(linesOf(dump.openTable(table))));
  }
  const filePieces = await writePieces(store, fileLines());
  const { createdAt } = dump.contents;
  const name = snapshotName(createdAt, series);
  await writeSnapshot(store, name, { ...dump.contents, tablePieces, filePieces });
  return { name, createdAt, bytesWritten: store.bytesWritten, ...counts };
}

async function* neededFiles(store: BackupStore, dump: Dump, series: string): AsyncGenerator<NeededFile> {
  const [findListed, findStored] = [finderIn(filesOfLastBackup(store, series)), finderIn(store.list(FILES))];
  for await (const key of dump.fileKeys()) {
    const [listed, stored] = [await findListed(key), await findStored(key)];
    yield { key, isStored: stored !== undefined, earlier: listed?.size === stored?.size ? listed : undefined };
  }
}

/** As much as can be read. A damaged backup must not stop the next, which then compares each file instead. */
async function* filesOfLastBackup(store: BackupStore, series: string): AsyncGenerator<ListedFile> {
  const last = (await snapshotNames(store)).findLast((name) => name.endsWith(series));
  try {
    if (last) yield* filesIn(store, await readSnapshot(store, last));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
  }
}

export function isDueForReading(key: string, now: Date): boolean {
  const today = Math.floor(now.getTime() / DAY_MS);
  return (parseInt(sha256Of(key).slice(0, 8), 16) + today) % DAYS_BETWEEN_READINGS === 0;
}

/** Undefined if neither the server nor the backups have it. */
async function keepFile(
  ctx: Context,
  store: BackupStore,
  { key, isStored, earlier }: NeededFile,
): Promise<ListedFile | undefined> {
  if (earlier && !isDueForReading(key, ctx.now())) return earlier;
  await giveWay();
  // Against its checksum and not the server's copy, which may be the one that has decayed.
  if (earlier && (await store.read(FILES + key))?.sha256 === earlier.sha256) return earlier;
  const original = await ctx.files.open(key);
  if (!original) return undefined;
  const content = await buffer(original);
  const { sha256, size } = await (isStored
    ? store.keep(FILES + key, content)
    : store.writeVerified(FILES + key, content));
  return { key, sha256, size };
}
