import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { linesInBatches } from '../../platform/database/batches';
import { SIGNING_KEY } from '../../platform/database/server-value';
import { execute, rows, sql, type Sql } from '../../platform/database/sql';
import { holdingFiles, IS_FILE_HOLD } from '../../platform/discarded-files';
import { VERSION } from '../../platform/package-info';
import { withScratchFolder } from '../../platform/scratch';
import { type ZipItem, zipOf } from '../../platform/zip';
import { FILES, FORMAT, FORMAT_VERSION, MANIFEST, type Manifest, tableEntry } from './backup-format';
import { ownTables, quoted, type Storage } from './tables';

type Snapshot = Pick<Manifest, 'migrations' | 'tables'>;

/** Which rows go in, where not all do. With no key and no sessions, a backup signs nobody in. */
const KEPT_ROWS: Record<string, Sql> = {
  server_value: sql`name <> ${SIGNING_KEY} AND NOT ${IS_FILE_HOLD}`,
  session: sql`FALSE`,
  rate_limit: sql`FALSE`,
  answered_write: sql`FALSE`,
};

/** Hands a backup of the whole server to `deliver`, as a stream. The server may go on working meanwhile. */
export function writeBackup(ctx: Storage, deliver: (archive: Readable) => Promise<void>): Promise<void> {
  return withScratchFolder(ctx, (folder) =>
    holdingFiles(ctx, async () => {
      // To disk first, so that a slow download does not hold the database.
      const snapshot = await ctx.db.transaction('REPEATABLE READ', (db) => dumpTables({ ...ctx, db }, folder));
      await deliver(zipOf(itemsOf(ctx, snapshot, folder)));
    }),
  );
}

async function dumpTables(ctx: Storage, folder: string): Promise<Snapshot> {
  await execute(ctx, sql`SET LOCAL TimeZone = 'UTC'`);
  const migrations = await rows<{ name: string }>(ctx, sql`SELECT name FROM migrations ORDER BY timestamp`);
  const tables: Snapshot['tables'] = {};

  async function* linesOf(table: string): AsyncGenerator<string> {
    const kept = KEPT_ROWS[table] ?? sql`TRUE`;
    const statement = sql`SELECT to_jsonb(t)::text AS line FROM ${quoted(table)} AS t WHERE ${kept}`;
    tables[table] = 0;
    for await (const lines of linesInBatches(ctx.db, statement)) {
      tables[table] += lines.length;
      yield lines.map((line) => `${line}\n`).join('');
    }
  }

  for (const table of await ownTables(ctx)) await pipeline(linesOf(table), createWriteStream(path.join(folder, table)));
  return { migrations: migrations.map((migration) => migration.name), tables };
}

async function* itemsOf(ctx: Storage, snapshot: Snapshot, folder: string): AsyncGenerator<ZipItem> {
  const checksums: Manifest['checksums'] = {};

  async function* summed(name: string, content: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
    checksums[name] = hash.digest('hex');
  }

  for (const table of Object.keys(snapshot.tables)) {
    const name = tableEntry(table);
    yield { name, content: summed(name, createReadStream(path.join(folder, table))), compress: true };
  }
  for await (const { key } of ctx.files.list()) {
    const content = await ctx.files.open(key);
    if (content) yield { name: FILES + key, content: summed(FILES + key, content), compress: false };
  }

  const manifest: Manifest = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    sprigbookVersion: VERSION,
    createdAt: ctx.now().toISOString(),
    ...snapshot,
    checksums,
  };
  yield { name: MANIFEST, content: JSON.stringify(manifest, null, 2), compress: true };
}
