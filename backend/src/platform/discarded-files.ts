import { randomUUID } from 'node:crypto';
import { Entity, PrimaryColumn } from 'typeorm';
import type { Context } from './context';
import { execute, rows, sql } from './database/sql';
import { afterCommit } from './database/transaction';
import { DAY_MS, later } from './durations';

/** A file whose row has gone. The trigger function `discard_files` writes these, so a cascade misses none. */
@Entity('discarded_file')
export class DiscardedFile {
  @PrimaryColumn('text')
  key!: string;
}

/** A hold is a row of `server_value` with the time at which it lapses, so that one left by a crash does no harm. */
const HOLD = 'file-hold ';
export const IS_FILE_HOLD = sql`starts_with(name, ${HOLD})`;
const HOLDS_LOCK = sql`hashtextextended('file holds', 0)`;

/** Call after a delete that may have reached rows with files. They are removed once the transaction commits. */
export async function removeDiscardedFiles(ctx: Context): Promise<void> {
  await execute(ctx, sql`SELECT pg_advisory_xact_lock_shared(${HOLDS_LOCK})`);
  const discarded = await rows<DiscardedFile>(
    ctx,
    sql`DELETE FROM discarded_file
        WHERE NOT EXISTS (SELECT FROM server_value WHERE ${IS_FILE_HOLD} AND value > ${ctx.now().toISOString()})
        RETURNING key`,
  );
  afterCommit(ctx, async () => {
    for (const { key } of discarded) await ctx.files.remove(key);
  });
}

/** No instance removes a file while `work` runs. Those discarded meanwhile go with the next delete or sweep. */
export async function holdingFiles<T>(ctx: Pick<Context, 'db' | 'now'>, work: () => Promise<T>): Promise<T> {
  const name = HOLD + randomUUID();
  await ctx.db.transaction(async (db) => {
    // Waits for deletes that have looked for a hold, and have yet to commit.
    await execute({ db }, sql`SELECT pg_advisory_xact_lock(${HOLDS_LOCK})`);
    const lapsesAt = later(ctx.now(), DAY_MS).toISOString();
    await execute({ db }, sql`INSERT INTO server_value (name, value) VALUES (${name}, ${lapsesAt})`);
  });
  try {
    return await work();
  } finally {
    await execute(ctx, sql`DELETE FROM server_value WHERE name = ${name}`);
  }
}
