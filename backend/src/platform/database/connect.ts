import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource, type MigrationInterface } from 'typeorm';
import type { Config } from '../config';
import { messageOf, propertyOf, SetupError } from '../errors';
import { connectionTo, openEmbedded } from './embedded';
import { PostgresNaming } from './naming';

export type EntityClass = new () => object;
export type MigrationClass = new () => MigrationInterface;

export interface Database {
  source: DataSource;
  close(): Promise<void>;
}

interface Layout {
  entities: EntityClass[];
  migrations: MigrationClass[];
}

// A calendar day stays text: as a Date it would move with the server's time zone.
pg.types.setTypeParser(pg.types.builtins.DATE, (day) => day);

/** Without probes, a query to a machine that has lost power would wait for hours. */
const NOTICE_DEAD_PEER = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/**
 * PostgreSQL's defaults suit long reports on spinning disks. Here they pick whole-table scans, and compile them.
 * Dates are read as ISO text, whatever style the server is set to.
 */
function setUpSession(connection: pg.ClientBase): Promise<unknown> {
  return connection.query('SET jit = off; SET random_page_cost = 1.1; SET DateStyle = ISO');
}

const UNTRUSTED_CERTIFICATE = /CERT|^UNABLE_TO_VERIFY/;
const CERTIFICATE_ADVICE =
  ". Unlike psql, Sprigbook checks the server's certificate even with sslmode=require. " +
  "Add sslrootcert=FILE with its authority's certificate, or use sslmode=no-verify to encrypt without checking.";

/** Opens the PostgreSQL server or the embedded one. Past this point the two are the same. */
export async function connect(config: Config, layout: Layout, log: Logger): Promise<Database> {
  const embedded = config.databaseUrl ? undefined : await openEmbedded(config.dataDir);
  const source = new DataSource({
    type: 'postgres',
    driver: pg,
    ...layout,
    namingStrategy: new PostgresNaming(),
    synchronize: false,
    installExtensions: false,
    uuidExtension: 'pgcrypto',
    poolErrorHandler: (err: unknown): void => log.warn({ err }, 'lost a database connection'),
    ...(embedded
      ? { poolSize: 1, extra: { ...connectionTo(embedded, log), idleTimeoutMillis: 0 } }
      : {
          url: config.databaseUrl,
          poolSize: 10,
          connectTimeoutMS: 15_000,
          applicationName: 'sprigbook',
          extra: { ...NOTICE_DEAD_PEER, onConnect: setUpSession },
        }),
  });

  try {
    await source.initialize();
  } catch (error) {
    await embedded?.close();
    if (embedded) throw error;
    const advice = UNTRUSTED_CERTIFICATE.test(propertyOf(error, 'code') ?? '') ? CERTIFICATE_ADVICE : '';
    throw new SetupError(`Cannot open the database in DATABASE_URL: ${messageOf(error)}${advice}`);
  }

  return {
    source,
    async close(): Promise<void> {
      await source.destroy();
      await embedded?.close();
    },
  };
}
