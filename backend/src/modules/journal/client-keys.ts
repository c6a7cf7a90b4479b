import { LessThan } from 'typeorm';
import { inOwnCollections } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { DAY_MS, later } from '../../platform/durations';
import { CareClientKey } from './client-key.entity';
import type { JournalEntry } from './journal-entry.entity';

const KEPT_MS = 365 * DAY_MS;

/** Writes, unless the viewer has sent this key before: then gives what is left of the first answer. */
export async function writeOnce(
  ctx: AccountContext,
  key: string | null | undefined,
  write: () => Promise<JournalEntry[]>,
): Promise<JournalEntry[]> {
  if (!key) return write();
  const { userId } = ctx.viewer;
  await takeTurn(ctx, `care ${userId} ${key}`);
  const earlier = await ctx.db.findOneBy(CareClientKey, { userId, key });
  if (earlier) {
    return rows<JournalEntry>(
      ctx,
      sql`SELECT entry.* FROM unnest(${earlier.entryIds}::uuid[]) WITH ORDINALITY AS sent (id, position)
          JOIN journal_entry AS entry USING (id) WHERE ${inOwnCollections(ctx)} ORDER BY position`,
    );
  }
  const entries = await write();
  await ctx.db.insert(CareClientKey, { userId, key, entryIds: entries.map((entry) => entry.id), createdAt: ctx.now() });
  return entries;
}

export async function forgetOldClientKeys(ctx: Context): Promise<void> {
  await ctx.db.delete(CareClientKey, { createdAt: LessThan(later(ctx.now(), -KEPT_MS)) });
}
