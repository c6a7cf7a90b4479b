import { MigrationExecutor } from 'typeorm';
import type { Context } from '../../platform/context';
import { linesInBatches } from '../../platform/database/batches';
import { withoutForeignKeys, withoutTriggers } from '../../platform/database/loading';
import { ServerValue, SIGNING_KEY } from '../../platform/database/server-value';
import { execute, join, onlyRow, rows, sql, type Sql } from '../../platform/database/sql';
import { inTransaction, takeTurn } from '../../platform/database/transaction';
import { refreshStatistics } from '../../platform/database/upkeep';
import { SetupError } from '../../platform/errors';
import type { FileStore } from '../../platform/files';
import { batchesOfLines, linesOf } from '../../platform/lines';
import { folderWith, openZip } from '../../platform/zip';
import { User } from '../accounts/user.entity';
import { type Contents, FILES, MANIFEST, tableEntry } from './backup-format';
import { checkBackup, damaged, tooNew } from './check-backup';
import { finderIn } from './key-order';
import { ownTables, quoted } from './tables';

/** A backup that has been checked, wherever it is kept. */
export interface BackupSource {
  contents: Contents;
  rowsOf(table: string): AsyncIterable<string>;
  copyFiles(to: FileStore): Promise<void>;
}

export interface Restored extends Contents {
  /** The name of the plant of each photo whose file is neither in the backup nor already here. Empty in the inbox. */
  lostPhotos: string[];
  /** The name of each such attachment. */
  lostAttachments: string[];
}

export interface RestoreOptions {
  /** Goes ahead on a server that has accounts. */
  replace?: boolean;
}

/** Replaces everything with the backup in a zip. */
export async function restoreBackup(ctx: Context, file: string, options: RestoreOptions = {}): Promise<Restored> {
  const zip = folderWith(MANIFEST, await openZip(file));
  try {
    const manifest = await checkBackup(zip);
    const source: BackupSource = {
      contents: manifest,
      async *rowsOf(table) {
        yield* linesOf(await zip.open(tableEntry(table)));
      },
      async copyFiles(to) {
        for (const name of Object.keys(manifest.checksums).filter((each) => each.startsWith(FILES))) {
          await to.put(name.slice(FILES.length), await zip.open(name));
        }
      },
    };
    return await restoreFrom(ctx, source, options);
  } finally {
    zip.close();
  }
}

/**
 * Files go in first, under keys that nothing else uses, and the database changes in one transaction, so whatever goes
 * wrong the earlier data is whole.
 */
export async function restoreFrom(ctx: Context, source: BackupSource, { replace }: RestoreOptions): Promise<Restored> {
  const known = ctx.db.dataSource.migrations.map((migration) => migration.name);
  if (source.contents.migrations.some((name) => !known.includes(name))) throw tooNew();
  if (!replace && (await ctx.db.exists(User))) {
    throw new SetupError('This server already has accounts. Add --force to replace everything in it with the backup');
  }
  await source.copyFiles(ctx.files);
  await inTransaction(ctx, (tx) => replaceTables(tx, source));
  await refreshStatistics(ctx, await ownTables(ctx));
  const photos = sql`SELECT photo.id, coalesce(display_name, '') AS name, file_keys FROM photo LEFT JOIN plant ON plant.id = plant_id`;
  return inTransaction(ctx, async (tx) => ({
    ...source.contents,
    lostPhotos: await findLost(tx, photos),
    lostAttachments: await findLost(tx, sql`SELECT id, name, file_keys FROM attachment`),
  }));
}

/** The names of the records that lack a file. */
async function findLost(ctx: Context, holders: Sql): Promise<string[]> {
  const stored = finderIn(ctx.files.list());
  const needed = sql`SELECT json_build_array(key, id, name)::text AS line
    FROM (${holders}) AS holder, unnest(file_keys) AS key ORDER BY key COLLATE "C"`;
  const lost = new Map<string, string>();
  for await (const lines of linesInBatches(ctx.db, needed)) {
    for (const line of lines) {
      const [key, id, name] = JSON.parse(line) as [string, string, string];
      if (!(await stored(key))) lost.set(id, name);
    }
  }
  return [...lost.values()].sort();
}

/** Builds the tables as the backup's release had them, fills them, and then migrates them like any older database. */
async function replaceTables(ctx: Context, source: BackupSource): Promise<void> {
  await takeTurn(ctx, 'migrations');
  const signingKey = await ctx.db.findOneByOrFail(ServerValue, { name: SIGNING_KEY });
  await execute(ctx, sql`DROP TABLE ${join((await ownTables(ctx)).map(quoted))} CASCADE`);
  await execute(ctx, sql`DROP COLLATION human`);
  await execute(ctx, sql`DELETE FROM migrations`);

  await buildTables(ctx, source);
  await new MigrationExecutor(ctx.db.dataSource, ctx.db.queryRunner).executePendingMigrations();
  await ctx.db.save(signingKey);
}

/** Makes the tables of the backup's release in a database that has none, and fills them. Needs a transaction. */
export async function buildTables(ctx: Context, source: Pick<BackupSource, 'contents' | 'rowsOf'>): Promise<void> {
  const { contents } = source;
  const executor = new MigrationExecutor(ctx.db.dataSource, ctx.db.queryRunner);
  for (const migration of await executor.getPendingMigrations()) {
    if (contents.migrations.includes(migration.name)) await executor.executeMigration(migration);
  }

  const tables = await ownTables(ctx);
  const absent = tables.find((table) => !(table in contents.tables));
  if (absent) throw damaged(`it lacks the table ${absent}`);
  await withoutForeignKeys(ctx, tables, () =>
    // What the triggers would work out is in the backup already.
    withoutTriggers(ctx, tables, async () => {
      for (const table of Object.keys(contents.tables)) await fillTable(ctx, table, source.rowsOf(table));
    }),
  );
}

async function fillTable(ctx: Context, name: string, lines: AsyncIterable<string>): Promise<void> {
  const table = quoted(name);
  await execute(ctx, sql`DELETE FROM ${table}`);

  for await (const batch of batchesOfLines(lines)) {
    const json = `[${batch.join()}]`;
    await execute(
      ctx,
      sql`INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM jsonb_populate_recordset(NULL::${table}, ${json}::jsonb)`,
    );
  }
  await catchUpSequences(ctx, name);
}

async function catchUpSequences(ctx: Context, table: string): Promise<void> {
  const counted = await rows<{ name: string; sequence: string | null }>(
    ctx,
    sql`SELECT attname AS name, pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
        FROM pg_attribute WHERE attrelid = ${table}::regclass AND attnum > 0 AND NOT attisdropped`,
  );
  for (const { name, sequence } of counted.filter((column) => column.sequence)) {
    await onlyRow(
      ctx,
      sql`SELECT setval(${sequence}, coalesce(max(${quoted(name)}), 0) + 1, false) FROM ${quoted(table)}`,
    );
  }
}
