import type { Logger } from 'pino';
import { migrations } from '../migrations/migrations';
import { backUpBeforeMigrating } from '../modules/backup/before-upgrade';
import { BackgroundWork } from '../platform/background';
import type { Config } from '../platform/config';
import { type Clock, type Services, systemContext } from '../platform/context';
import { connect } from '../platform/database/connect';
import { migrate } from '../platform/database/migrate';
import { loadSigningKey } from '../platform/database/server-value';
import { filesFolderOf, type FileStore, folderStore } from '../platform/files';
import { createLog } from '../platform/log';
import { createMailer } from '../platform/mail';
import { RateLimiter } from '../platform/rate-limit';
import { modules } from './modules';
import { platformTables } from './platform-tables';

export interface Runtime {
  services: Services;
  close: () => Promise<void>;
}

const entities = [platformTables, ...modules].flatMap((module) => module.entities ?? []);

async function openFiles(config: Config, log: Logger): Promise<FileStore> {
  if (!config.bucket) return folderStore(filesFolderOf(config));
  // Loaded only now: the library is large, and most servers have no bucket.
  const { openBucketStore } = await import('../platform/bucket-store.js');
  return openBucketStore(config.bucket, log);
}

/** Opens and migrates the database and readies every module. The caller has claimed the data folder. */
export async function openRuntime(config: Config, now: Clock = () => new Date()): Promise<Runtime> {
  const log = createLog(config.logLevel);
  const files = await openFiles(config, log);
  const database = await connect(config, { entities, migrations }, log);
  try {
    const db = database.source.manager;
    const storage = { config, db, now, files };
    await backUpBeforeMigrating(storage);
    await migrate(database.source);
    const services: Services = {
      ...storage,
      log,
      mail: createMailer(config),
      limiter: new RateLimiter(database.source),
      background: new BackgroundWork(log),
      signingKey: await loadSigningKey(db),
      archiveParts: modules.flatMap((module) => module.archive ?? []),
      taskSources: modules.flatMap((module) => module.taskSources ?? []),
    };
    for (const module of modules) await module.prepare?.(systemContext(services));
    return {
      services,
      async close(): Promise<void> {
        await services.background.settled();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
