import type { Context } from '../../platform/context';
import { onlyRow, raw, rows, sql } from '../../platform/database/sql';
import { inTransaction, onOneInstance } from '../../platform/database/transaction';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { DAY_MS, later } from '../../platform/durations';
import { PHOTO_FOLDER } from './photo-store';

const BATCH = 1000;
const RECORD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

/** Removes the files that a crash or an outage left in a folder with no row. Each is named after its row's id. */
export function sweepFiles(ctx: Context, table: string, folder: string): Promise<void> {
  return onOneInstance(ctx, `${table} sweep`, async () => {
    await inTransaction(ctx, removeDiscardedFiles);
    // A file from before the first account is another database's: DATABASE_URL may be wrong, or a restore still to come.
    const { from } = await onlyRow<{ from: Date | null }>(ctx, sql`SELECT min(created_at) AS "from" FROM account`);
    if (!from) return;
    // A young one may belong to an upload or a restore that has yet to commit.
    const until = later(ctx.now(), -DAY_MS);

    const keys: string[] = [];
    for await (const { key, storedAt } of ctx.files.list()) {
      if (ctx.background.isStopping) return;
      if (key.startsWith(folder) && storedAt >= from && storedAt < until) keys.push(key);
      if (keys.length === BATCH) await removeOrphans(ctx, table, keys.splice(0));
    }
    await removeOrphans(ctx, table, keys);
  });
}

export const sweepPhotoFiles = (ctx: Context): Promise<void> => sweepFiles(ctx, 'photo', PHOTO_FOLDER);

async function removeOrphans(ctx: Context, table: string, keys: string[]): Promise<void> {
  const ids = keys.flatMap((key) => RECORD_ID.exec(key)?.[0] ?? []);
  // A file that is still listed as discarded is being held for a backup.
  const orphans = await rows<{ key: string }>(
    ctx,
    sql`SELECT unnest(${keys}::text[]) AS key EXCEPT SELECT unnest(file_keys) FROM ${raw(table)} WHERE id = ANY(${ids})
        EXCEPT SELECT unnest(file_keys) FROM bin_row WHERE table_name = ${table} AND record_id = ANY(${ids})
        EXCEPT SELECT key FROM discarded_file`,
  );
  for (const { key } of orphans) await ctx.files.remove(key);
}
