import { MigrationExecutor } from 'typeorm';
import type { Context } from '../../platform/context';
import { withoutForeignKeys, withoutTriggers } from '../../platform/database/loading';
import { ServerValue, SIGNING_KEY } from '../../platform/database/server-value';
import { execute, join, onlyRow, rows, sql } from '../../platform/database/sql';
import { inTransaction, takeTurn } from '../../platform/database/transaction';
import { refreshStatistics } from '../../platform/database/upkeep';
import { SetupError } from '../../platform/errors';
import { batchesOfLines, linesOf } from '../../platform/lines';
import { folderWith, type OpenZip, openZip } from '../../platform/zip';
import { User } from '../accounts/user.entity';
import { FILES, MANIFEST, type Manifest, tableEntry } from './backup-format';
import { checkBackup, damaged } from './check-backup';
import { ownTables, quoted } from './tables';

interface Restored extends Manifest {
  /** The name of the plant of each photo whose file is neither in the backup nor already here. */
  lostPhotos: string[];
}

/**
 * Replaces everything with a backup. Files go in first, under keys that nothing else uses, and the database changes in
 * one transaction, so whatever goes wrong the earlier data is whole.
 */
export async function restoreBackup(ctx: Context, file: string, { replace = false } = {}): Promise<Restored> {
  const zip = folderWith(MANIFEST, await openZip(file));
  try {
    const manifest = await checkBackup(
      zip,
      ctx.db.dataSource.migrations.flatMap((migration) => migration.name ?? []),
    );
    if (!replace && (await ctx.db.exists(User))) {
      throw new SetupError('This server already has accounts. Add --force to replace everything in it with the backup');
    }
    for (const name of Object.keys(manifest.checksums).filter((each) => each.startsWith(FILES))) {
      await ctx.files.put(name.slice(FILES.length), await zip.open(name));
    }
    await inTransaction(ctx, (tx) => replaceTables(tx, zip, manifest));
    await refreshStatistics(ctx, await ownTables(ctx));
    return { ...manifest, lostPhotos: await findLostPhotos(ctx) };
  } finally {
    zip.close();
  }
}

async function findLostPhotos(ctx: Context): Promise<string[]> {
  const stored = new Set<string>();
  for await (const { key } of ctx.files.list()) stored.add(key);
  const photos = await rows<{ fileKeys: string[]; displayName: string }>(
    ctx,
    sql`SELECT file_keys, display_name FROM photo JOIN plant ON plant.id = plant_id ORDER BY display_name`,
  );
  return photos.filter(({ fileKeys }) => fileKeys.some((key) => !stored.has(key))).map((photo) => photo.displayName);
}

/** Builds the tables as the backup's release had them, fills them, and then migrates them like any older database. */
async function replaceTables(ctx: Context, zip: OpenZip, manifest: Manifest): Promise<void> {
  await takeTurn(ctx, 'migrations');
  const signingKey = await ctx.db.findOneByOrFail(ServerValue, { name: SIGNING_KEY });
  await execute(ctx, sql`DROP TABLE ${join((await ownTables(ctx)).map(quoted))} CASCADE`);
  await execute(ctx, sql`DROP COLLATION human`);
  await execute(ctx, sql`DELETE FROM migrations`);

  const executor = new MigrationExecutor(ctx.db.dataSource, ctx.db.queryRunner);
  for (const migration of await executor.getPendingMigrations()) {
    if (manifest.migrations.includes(migration.name)) await executor.executeMigration(migration);
  }

  const tables = await ownTables(ctx);
  const absent = tables.find((table) => !(table in manifest.tables));
  if (absent) throw damaged(`it lacks the table ${absent}`);
  await withoutForeignKeys(ctx, tables, () =>
    // What the triggers would work out is in the backup already.
    withoutTriggers(ctx, tables, async () => {
      for (const table of Object.keys(manifest.tables)) await fillTable(ctx, zip, table);
    }),
  );

  await executor.executePendingMigrations();
  await ctx.db.save(signingKey);
}

async function fillTable(ctx: Context, zip: OpenZip, name: string): Promise<void> {
  const table = quoted(name);
  await execute(ctx, sql`DELETE FROM ${table}`);

  for await (const batch of batchesOfLines(linesOf(await zip.open(tableEntry(name))))) {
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
