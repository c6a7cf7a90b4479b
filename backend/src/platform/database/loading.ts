// Ways to fill tables in bulk. Each needs a transaction, which also undoes it if the work fails.
import type { Context } from '../context';
import { afterPresentRequests } from '../give-way';
import { execute, raw, rows, sql } from './sql';
import { afterCommit } from './transaction';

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

/**
 * Checks the tables' foreign keys once, after the work, by adding a twin of each. The keys themselves stay, and so does
 * the order in which they cascade. It takes a superuser and locks the tables, so it is for the embedded database.
 */
export async function checkingKeysAfterwards(ctx: Context, tables: string[], work: Work): Promise<void> {
  const steps = sql`
    SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', conrelid::regclass, tgname) AS before,
      format('DO $$ BEGIN ALTER TABLE %1$s ENABLE TRIGGER %2$I; ALTER TABLE %1$s ADD CONSTRAINT twin %3$s;
        ALTER TABLE %1$s DROP CONSTRAINT twin; END $$', conrelid::regclass, tgname, pg_get_constraintdef(tgconstraint)) AS after
    FROM pg_trigger JOIN pg_constraint ON pg_constraint.oid = tgconstraint
    WHERE tgfoid = '"RI_FKey_check_ins"'::regproc AND tgrelid = ANY(${tables}::regclass[])`;
  await between(ctx, await rows(ctx, steps), work);
}

export async function withoutTriggers(ctx: Context, tables: string[], work: Work): Promise<void> {
  const steps = sql`
    SELECT format('ALTER TABLE %s DISABLE TRIGGER USER', owner) AS before,
      format('ALTER TABLE %s ENABLE TRIGGER USER', owner) AS after
    FROM unnest(${tables}::regclass[]) AS owner`;
  await between(ctx, await rows(ctx, steps), work);
}

/** Building an index once is much quicker than keeping it up row by row. Unique ones stay, and those that are `kept`. */
export async function withoutIndexes(ctx: Context, tables: string[], work: Work, kept: string[] = []): Promise<void> {
  const steps = sql`
    SELECT format('DROP INDEX %s', indexrelid::regclass) AS before, pg_get_indexdef(indexrelid) AS after
    FROM pg_index WHERE NOT indisunique AND indrelid = ANY(${tables}::regclass[]) AND indexrelid <> ALL(${kept}::regclass[])`;
  await between(ctx, await rows(ctx, steps), work);
}

/**
 * Leaves the new entries of a GIN index in its pending list, where searches find them, and sorts them in after the
 * commit. If that never happens, the next insert does it. The index must have a limit of its own to go back to.
 */
export async function sortingInLater(ctx: Context, index: string, work: Work): Promise<void> {
  const steps = sql`
    SELECT format('ALTER INDEX %I SET (gin_pending_list_limit = 2000000)', relname) AS before,
      format('ALTER INDEX %I SET (%s)', relname, array_to_string(reloptions, ', ')) AS after
    FROM pg_class WHERE oid = ${index}::regclass`;
  await between(ctx, await rows(ctx, steps), work);
  async function sortIn(): Promise<void> {
    await afterPresentRequests();
    await execute({ db: ctx.db.dataSource.manager }, sql`SELECT gin_clean_pending_list(${index}::regclass)`);
  }
  afterCommit(ctx, () => Promise.resolve(ctx.background.run('sorting an index', sortIn)));
}
