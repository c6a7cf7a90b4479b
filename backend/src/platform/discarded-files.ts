import { Entity, PrimaryColumn } from 'typeorm';
import type { Context } from './context';
import { rows, sql } from './database/sql';
import { afterCommit } from './database/transaction';

/** A file whose row has gone. The trigger function `discard_files` writes these, so a cascade misses none. */
@Entity('discarded_file')
export class DiscardedFile {
  @PrimaryColumn('text')
  key!: string;
}

/** Call after a delete that may have reached rows with files. They are removed once the transaction commits. */
export async function removeDiscardedFiles(ctx: Context): Promise<void> {
  const discarded = await rows<DiscardedFile>(ctx, sql`DELETE FROM discarded_file RETURNING key`);
  afterCommit(ctx, async () => {
    for (const { key } of discarded) await ctx.files.remove(key);
  });
}
