import type { Context } from '../../platform/context';
import { onlyRow, raw, rows, sql, type Sql } from '../../platform/database/sql';

export type Storage = Pick<Context, 'config' | 'db' | 'files' | 'now'>;

export const quoted = (name: string): Sql => raw(`"${name.replaceAll('"', '""')}"`);

/** Sprigbook's tables. A PostgreSQL database may hold others', and the embedded one may be from an earlier release. */
export async function ownTables(ctx: Storage): Promise<string[]> {
  const present = await rows<{ name: string }>(
    ctx,
    sql`SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'migrations' ORDER BY 1`,
  );
  const known = new Set(ctx.db.dataSource.entityMetadatas.map((entity) => entity.tableName));
  return present.map((table) => table.name).filter((name) => known.has(name) || !ctx.config.databaseUrl);
}

/** Null for an empty server, which is not backed up, so that it never pushes out a backup with something in it. */
export async function inUseSince(ctx: Storage): Promise<Date | null> {
  return (await onlyRow<{ since: Date | null }>(ctx, sql`SELECT min(created_at) AS since FROM account`)).since;
}
