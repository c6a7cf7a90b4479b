import { mkdirSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import pg from 'pg';
import { openRuntime } from '../../app/runtime';
import { Session } from '../../modules/accounts/session.entity';
import { signSession } from '../../modules/accounts/signed-token';
import { User } from '../../modules/accounts/user.entity';
import { API_AUDIENCE } from '../../modules/accounts/viewer';
import { addUpTallies } from '../../modules/totals/add-up';
import { readConfig } from '../../platform/config';
import { type Context, systemContext } from '../../platform/context';
import { firstRow, onlyRow, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { refreshStatistics } from '../../platform/database/upkeep';
import { DAY_MS, later } from '../../platform/durations';
import { seedCatalogue } from './catalogue';
import { seedGardens } from './gardens';
import { GARDENERS, type Size } from './sizes';

export interface Gardener {
  email: string;
  token: string;
  sessionId: string;
  collectionId: string;
  /** Up to 5,000 of their plants. */
  plants: Array<{
    id: string;
    displayName: string;
    qrCodeId: string;
    plantVarietyId: string;
    sourceId: string;
    locationId: string;
  }>;
  /** The ids of their other records, by kind. */
  ids: Record<'fields' | 'problems' | 'crosses' | 'beds' | 'stockTakes' | 'plantsWithReadings', string[]>;
}

/** A seeded database, and what it takes to serve and use it. */
export interface Site extends Record<keyof typeof GARDENERS, Gardener> {
  size: Size;
  settings: { DATA_DIR: string; DATABASE_URL?: string };
}

async function signIn(ctx: Context, number: number): Promise<Gardener> {
  const { id, email, homeCollectionId } = await ctx.db.findOneByOrFail(User, { username: `gardener${number}` });
  const session = await ctx.db.save(Session, { userId: id, createdAt: ctx.now(), expiresAt: later(ctx.now(), DAY_MS) });
  const plants: Gardener['plants'] = await rows(
    ctx,
    sql`SELECT plant.id, display_name, qr_code.id AS qr_code_id, plant_variety_id, plant.source_id, location_id
        FROM plant JOIN qr_code ON plant_id = plant.id
        WHERE plant.collection_id = ${homeCollectionId} AND location_id IS NOT NULL ORDER BY plant.id LIMIT 5000`,
  );
  const own = (table: string, column = 'id', condition = 'TRUE'): Sql =>
    sql`ARRAY(SELECT DISTINCT ${raw(column)}::text FROM ${raw(table)}
      WHERE collection_id = ${homeCollectionId} AND ${raw(condition)} ORDER BY 1)`;
  const ids = await onlyRow<Gardener['ids']>(
    ctx,
    sql`SELECT ${own('field')} AS fields, ${own('problem')} AS problems, ${own('plant_cross')} AS crosses,
          ${own('location', 'id', 'is_bed')} AS beds, ${own('stock_take')} AS stock_takes,
          ${own('reading', 'plant_id')} AS plants_with_readings`,
  );
  const token = await signSession(ctx, session, API_AUDIENCE);
  return { email, token, sessionId: session.id, collectionId: homeCollectionId, plants, ids };
}

async function databaseFor(serverUrl: string, size: Size): Promise<string> {
  const name = `sprigbook_bench_${size.name}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (!rowCount) await client.query(`CREATE DATABASE ${name}`);
  } finally {
    await client.end();
  }
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

function withRoomToSort(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  url.searchParams.set('options', '-c maintenance_work_mem=512MB -c work_mem=256MB');
  return url.href;
}

/** On two connections, each of which takes the largest table that is left. */
async function vacuum(ctx: Context): Promise<void> {
  const tables = await rows<{ name: string }>(
    ctx,
    sql`SELECT relid::regclass::text AS name FROM pg_stat_user_tables ORDER BY pg_total_relation_size(relid) DESC`,
  );
  const inTurn = pLimit(2);
  await Promise.all(tables.map(({ name }) => inTurn(() => refreshStatistics(ctx, [name]))));
}

/** Seeds a database on the server, or with none the embedded one. One that was seeded before is used again. */
export async function prepareSite(size: Size, scratch: string, serverUrl: string | undefined): Promise<Site> {
  const DATA_DIR = path.join(scratch, `${size.name}-${serverUrl ? 'server' : 'embedded'}`);
  mkdirSync(DATA_DIR, { recursive: true });
  // A backup at start-up would take the CPU from whichever contender is timed first.
  const settings = {
    DATA_DIR,
    ...(serverUrl && { DATABASE_URL: await databaseFor(serverUrl, size), BACKUP_TO: 'off' }),
  };
  const roomy = settings.DATABASE_URL && { DATABASE_URL: withRoomToSort(settings.DATABASE_URL) };
  const runtime = await openRuntime(readConfig({ ...settings, ...roomy, LOG_LEVEL: 'warn' }));
  try {
    const ctx = systemContext(runtime.services);
    // The stock-takes are in the seed's last transaction.
    if (!(await firstRow(ctx, sql`SELECT id FROM stock_take LIMIT 1`))) {
      if (await firstRow(ctx, sql`SELECT id FROM account LIMIT 1`))
        throw new Error(`The database for the size "${size.name}" is only partly seeded. Drop it, and run this again.`);
      console.error(`Seeding ${size.plants} plants…`);
      await seedCatalogue(ctx, size.varieties);
      await seedGardens(ctx, size);
    }
    await addUpTallies(ctx);
    await vacuum(ctx);
    return {
      size,
      settings,
      largest: await signIn(ctx, GARDENERS.largest),
      usual: await signIn(ctx, GARDENERS.usual),
      writer: await signIn(ctx, GARDENERS.writer),
    };
  } finally {
    await runtime.close();
  }
}
