import { createReadStream, createWriteStream } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readAtOneMoment, type Reading } from '../../platform/database/one-moment';
import { SIGNING_KEY } from '../../platform/database/server-value';
import { join, rows, sql, type Sql } from '../../platform/database/sql';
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
      const contents = await dumpTables(ctx, folder);
      const open = (name: string): Readable => createReadStream(path.join(folder, name));
      return work({ contents, openTable: open, fileKeys: () => keysIn(open(FILE_KEYS)) });
    }),
  );
}

async function* keysIn(rowsOfKeys: Readable): AsyncGenerator<string> {
  for await (const line of linesOf(rowsOfKeys)) yield (JSON.parse(line) as { key: string }).key;
}

async function dumpTables(storage: Storage, folder: string): Promise<Contents> {
  const createdAt = storage.now().toISOString();
  const contents: Contents = { sprigbookVersion: VERSION, createdAt, migrations: [], tables: {} };
  await readAtOneMoment(storage, async (db) => {
    const ctx = { ...storage, db };
    const migrations = await rows<{ name: string }>(ctx, sql`SELECT name FROM migrations ORDER BY timestamp`);
    contents.migrations = migrations.map(({ name }) => name);
    const tables = await ownTables(ctx);
    return [
      ...tables.map((table): Reading => ({
        statement: sql`SELECT * FROM ${quoted(table)} WHERE ${KEPT_ROWS[table] ?? sql`TRUE`}`,
        save: async (batches) => void (contents.tables[table] = await saveLines(batches, path.join(folder, table))),
      })),
      {
        statement: await neededFiles(ctx, tables),
        save: async (batches) => void (await saveLines(batches, path.join(folder, FILE_KEYS))),
      },
    ];
  });
  return contents;
}

/** A table names its files in a column `file_keys`, as the trigger `discard_files` also expects. */
async function neededFiles(ctx: Storage, tables: string[]): Promise<Sql> {
  const holders = await rows<{ name: string }>(
    ctx,
    sql`SELECT name FROM unnest(${tables}::text[]) AS name
        JOIN pg_attribute ON attrelid = quote_ident(name)::regclass AND attname = 'file_keys'`,
  );
  const keys = holders.map(({ name }) => sql`SELECT unnest(file_keys) AS key FROM ${quoted(name)}`);
  return sql`SELECT DISTINCT key COLLATE "C" AS key FROM (${join(keys, ' UNION ALL ')}) AS needed ORDER BY 1`;
}

/** Gives how many there were. */
async function saveLines(batches: AsyncIterable<string[]>, file: string): Promise<number> {
  let count = 0;
  async function* text(): AsyncGenerator<string> {
    for await (const lines of batches) {
      count += lines.length;
      yield lines.map((line) => `${line}\n`).join('');
    }
  }
  await pipeline(text(), createWriteStream(file));
  return count;
}
