import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource, type MigrationInterface } from 'typeorm';
import type { Config } from '../config';
import { messageOf, SetupError } from '../errors';
import { connectionTo, openEmbedded } from './embedded';
import { readInstant } from './instants';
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
pg.types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, readInstant);

/** Without probes, a query to a machine that has lost power would wait for hours. */
const NOTICE_DEAD_PEER = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** PostgreSQL's defaults suit long reports on spinning disks. Here they pick whole-table scans, and compile them. */
function tunePlanner(connection: pg.ClientBase): Promise<unknown> {
  return connection.query('SET jit = off; SET random_page_cost = 1.1');
}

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
          extra: { ...NOTICE_DEAD_PEER, onConnect: tunePlanner },
        }),
  });

  try {
    await source.initialize();
  } catch (error) {
    await embedded?.close();
    if (embedded) throw error;
    throw new SetupError(`Cannot open the database in DATABASE_URL: ${messageOf(error)}`);
  }

  return {
    source,
    async close(): Promise<void> {
      await source.destroy();
      await embedded?.close();
    },
  };
}
