import type { Context } from '../context';
import { execute, raw, rows, sql } from './sql';

/** Does for the embedded database what autovacuum and the checkpointer do on a server. */
export async function tidyDatabase(ctx: Context): Promise<void> {
  if (ctx.config.databaseUrl) return;
  const changed = await rows<{ name: string }>(
    ctx,
    sql`SELECT quote_ident(relname) AS name FROM pg_stat_user_tables
        WHERE n_mod_since_analyze > 50 + n_live_tup / 10`,
  );
  await refreshStatistics(
    ctx,
    changed.map((table) => table.name),
  );
  await execute(ctx, sql`CHECKPOINT`);
}

/** Call it after a bulk load, outside any transaction, so that the planner knows what is there. */
export async function refreshStatistics(ctx: Context, tables: readonly string[]): Promise<void> {
  for (const table of tables) await execute(ctx, sql`VACUUM ANALYZE ${raw(table)}`);
}
