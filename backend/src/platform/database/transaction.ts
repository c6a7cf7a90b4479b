import type { Context } from '../context';
import { announcement } from './action';
import { empty, execute, firstRow, onlyRow, prepared, sql, type Sql } from './sql';

/** Runs `work` in a transaction, or in the one that is already open. A write's `Idempotency-Key` commits with it. */
export async function inTransaction<C extends Context, T>(ctx: C, work: (ctx: C) => Promise<T>): Promise<T> {
  if (ctx.commitHooks) return work(ctx);
  const commitHooks: Array<() => Promise<void>> = [];
  const result = await ctx.db.transaction(async (db) => {
    const tx = { ...ctx, db, commitHooks };
    await ctx.keyedWrite?.claim(tx);
    await execute(tx, prepared(sql`SELECT FROM ${announcement(tx)}`));
    return work(tx);
  });
  for (const hook of commitHooks) {
    // The change is stored, so a failure here must not make the caller think that it is not.
    await hook().catch((err: unknown) => ctx.log.error({ err }, 'work after a commit failed'));
  }
  return result;
}

/**
 * A write that is one statement needs no BEGIN or COMMIT. `steps` follow WITH, and the one called `done` gives a row
 * unless they wrote nothing. With no row, or a key that is taken, the caller must go by `inTransaction`.
 */
export async function inOneStatement<T>(ctx: Context, steps: Sql): Promise<T | undefined> {
  if (ctx.commitHooks) return undefined;
  const write = (claim?: Sql): Promise<T | undefined> => {
    const claiming = claim ? sql`, claim AS (${claim} FROM done)` : empty;
    // Triggers run when the statement has ended, and so after the announcement.
    const statement = sql`WITH ${steps}${claiming} SELECT done.* FROM done, ${announcement(ctx)}`;
    return firstRow<T>(ctx, prepared(statement));
  };
  return ctx.keyedWrite ? ctx.keyedWrite.claimWithin(ctx, write) : write();
}

class Rehearsed<T> extends Error {
  constructor(readonly result: T) {
    super('A rehearsal is rolled back');
  }
}

/** Gives what `work` would give, and leaves no trace of it. */
export function rehearse<C extends Context, T>(ctx: C, work: (ctx: C) => Promise<T>): Promise<T> {
  return inTransaction({ ...ctx, keyedWrite: null }, async (tx): Promise<T> => {
    throw new Rehearsed(await work(tx));
  }).catch((error: unknown) => {
    if (error instanceof Rehearsed) return error.result as T;
    throw error;
  });
}

/** Puts off what cannot be rolled back, such as deleting a file. The hook must not use the transaction's `db`. */
export function afterCommit(ctx: Context, hook: () => Promise<void>): void {
  if (!ctx.commitHooks) throw new Error('afterCommit needs an open transaction');
  ctx.commitHooks.push(hook);
}

/** Makes transactions that give the same name take turns, across instances too. */
export async function takeTurn(ctx: Context, name: string): Promise<void> {
  await execute(ctx, sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/**
 * Runs `work` unless another instance is at the work of that name. The lock is held by a connection of its own, so
 * `work` commits as it goes, and a crash frees it at once.
 */
export async function onOneInstance(ctx: Context, name: string, work: () => Promise<void>): Promise<void> {
  if (!ctx.config.databaseUrl) return work();
  await ctx.db.transaction(async (db) => {
    const lock = sql`SELECT pg_try_advisory_xact_lock(hashtextextended(${name}, 0)) AS taken`;
    if ((await onlyRow<{ taken: boolean }>({ db }, lock)).taken) await work();
  });
}
