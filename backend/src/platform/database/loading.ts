// Ways to fill tables in bulk. Each needs a transaction, which also undoes it if the work fails.
import type { Context } from '../context';
import { execute, raw, rows, sql } from './sql';

type Work = () => Promise<void>;

async function between(ctx: Context, steps: Array<{ before: string; after: string }>, work: Work): Promise<void> {
  for (const { before } of steps) await execute(ctx, raw(before));
  await work();
  for (const { after } of steps) await execute(ctx, raw(after));
}

/** Rows can then go in in any order. Putting the keys back checks every one. */
export async function withoutForeignKeys(ctx: Context, tables: string[], work: Work): Promise<void> {
  const steps = sql`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS before,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS after
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(${tables}::regclass[])`;
  await between(ctx, await rows(ctx, steps), work);
}

export async function withoutTriggers(ctx: Context, tables: string[], work: Work): Promise<void> {
  const steps = sql`
    SELECT format('ALTER TABLE %s DISABLE TRIGGER USER', owner) AS before,
      format('ALTER TABLE %s ENABLE TRIGGER USER', owner) AS after
    FROM unnest(${tables}::regclass[]) AS owner`;
  await between(ctx, await rows(ctx, steps), work);
}

/** Building an index once is much quicker than keeping it up row by row. Unique ones stay. */
export async function withoutIndexes(ctx: Context, tables: string[], work: Work): Promise<void> {
  const steps = sql`
    SELECT format('DROP INDEX %s', indexrelid::regclass) AS before, pg_get_indexdef(indexrelid) AS after
    FROM pg_index WHERE NOT indisunique AND indrelid = ANY(${tables}::regclass[])`;
  await between(ctx, await rows(ctx, steps), work);
}
