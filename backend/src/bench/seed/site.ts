import { mkdirSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { openRuntime } from '../../app/runtime';
import { Session } from '../../modules/accounts/session.entity';
import { signSession } from '../../modules/accounts/signed-token';
import { User } from '../../modules/accounts/user.entity';
import { API_AUDIENCE } from '../../modules/accounts/viewer';
import { addUpTallies } from '../../modules/totals/add-up';
import { readConfig } from '../../platform/config';
import { type Context, systemContext } from '../../platform/context';
import { execute, firstRow, rows, sql } from '../../platform/database/sql';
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
  const token = await signSession(ctx, session, API_AUDIENCE);
  return { email, token, sessionId: session.id, collectionId: homeCollectionId, plants };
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

/** Seeds a database on the server, or with none the embedded one. One that was seeded before is used again. */
export async function prepareSite(size: Size, scratch: string, serverUrl: string | undefined): Promise<Site> {
  const DATA_DIR = path.join(scratch, `${size.name}-${serverUrl ? 'server' : 'embedded'}`);
  mkdirSync(DATA_DIR, { recursive: true });
  // A backup at start-up would take the CPU from whichever contender is timed first.
  const settings = {
    DATA_DIR,
    ...(serverUrl && { DATABASE_URL: await databaseFor(serverUrl, size), BACKUP_TO: 'off' }),
  };
  const runtime = await openRuntime(readConfig({ ...settings, LOG_LEVEL: 'warn' }));
  try {
    const ctx = systemContext(runtime.services);
    if (!(await firstRow(ctx, sql`SELECT id FROM plant LIMIT 1`))) {
      console.error(`Seeding ${size.plants} plants…`);
      await seedCatalogue(ctx, size.varieties);
      await seedGardens(ctx, size);
    }
    await addUpTallies(ctx);
    await execute(ctx, sql`VACUUM ANALYZE`);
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
