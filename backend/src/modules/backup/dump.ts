import { createReadStream, createWriteStream } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { linesInBatches } from '../../platform/database/batches';
import { SIGNING_KEY } from '../../platform/database/server-value';
import { execute, join, rows, sql, type Sql } from '../../platform/database/sql';
import { holdingFiles, IS_FILE_HOLD } from '../../platform/discarded-files';
import { linesOf } from '../../platform/lines';
import { VERSION } from '../../platform/package-info';
import { withScratchFolder } from '../../platform/scratch';
import type { Contents } from './backup-format';
import { IS_BACKUP_STATUS } from './backup-status';
import { ownTables, quoted, type Storage } from './tables';

/** The database as of one moment. */
export interface Dump {
  contents: Contents;
  /** One JSON object a line. */
  openTable(table: string): Readable;
  /** Of the files that its rows need, in order. */
  fileKeys(): AsyncIterable<string>;
}

/** Which rows go in, where not all do. With no key and no sessions, a backup signs nobody in. */
const KEPT_ROWS: Record<string, Sql> = {
  server_value: sql`name <> ${SIGNING_KEY} AND NOT ${IS_FILE_HOLD} AND NOT ${IS_BACKUP_STATUS}`,
  session: sql`FALSE`,
  rate_limit: sql`FALSE`,
  answered_write: sql`FALSE`,
};

const FILE_KEYS = 'file-keys';

/** The dump goes to disk first, so that slow `work` does not hold the database. No file is removed until it ends. */
export function withDump<T>(ctx: Storage, work: (dump: Dump) => Promise<T>): Promise<T> {
  return withScratchFolder(ctx, (folder) =>
    holdingFiles(ctx, async () => {
      const contents = await ctx.db.transaction('REPEATABLE READ', (db) => dumpTables({ ...ctx, db }, folder));
      const open = (name: string): Readable => createReadStream(path.join(folder, name));
      return work({ contents, openTable: open, fileKeys: () => linesOf(open(FILE_KEYS)) });
    }),
  );
}

async function dumpTables(ctx: Storage, folder: string): Promise<Contents> {
  const createdAt = ctx.now().toISOString();
  await execute(ctx, sql`SET LOCAL TimeZone = 'UTC'`);
  const migrations = await rows<{ name: string }>(ctx, sql`SELECT name FROM migrations ORDER BY timestamp`);

  const tables: Contents['tables'] = {};
  for (const table of await ownTables(ctx)) {
    const kept = KEPT_ROWS[table] ?? sql`TRUE`;
    const statement = sql`SELECT to_jsonb(t)::text AS line FROM ${quoted(table)} AS t WHERE ${kept}`;
    tables[table] = await saveLines(ctx, statement, path.join(folder, table));
  }
  await saveLines(ctx, await neededFiles(ctx, Object.keys(tables)), path.join(folder, FILE_KEYS));
  return { sprigbookVersion: VERSION, createdAt, migrations: migrations.map(({ name }) => name), tables };
}

/** A table names its files in a column `file_keys`, as the trigger `discard_files` also expects. */
async function neededFiles(ctx: Storage, tables: string[]): Promise<Sql> {
  const holders = await rows<{ name: string }>(
    ctx,
    sql`SELECT name FROM unnest(${tables}::text[]) AS name
        JOIN pg_attribute ON attrelid = quote_ident(name)::regclass AND attname = 'file_keys'`,
  );
  const keys = holders.map(({ name }) => sql`SELECT unnest(file_keys) AS key FROM ${quoted(name)}`);
  return sql`SELECT DISTINCT key COLLATE "C" AS line FROM (${join(keys, ' UNION ALL ')}) AS needed ORDER BY 1`;
}

/** Gives how many there were. */
async function saveLines(ctx: Storage, statement: Sql, file: string): Promise<number> {
  let count = 0;
  async function* text(): AsyncGenerator<string> {
    for await (const lines of linesInBatches(ctx.db, statement)) {
      count += lines.length;
      yield lines.map((line) => `${line}\n`).join('');
    }
  }
  await pipeline(text(), createWriteStream(file));
  return count;
}
