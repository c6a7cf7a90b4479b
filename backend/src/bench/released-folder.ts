import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { migrations } from '../migrations/migrations';
import { type Contents, MANIFEST, tableEntry } from '../modules/backup/backup-format';
import { buildTables } from '../modules/backup/restore-backup';
import { readConfig } from '../platform/config';
import type { Context } from '../platform/context';
import { connect } from '../platform/database/connect';
import { execute, sql } from '../platform/database/sql';
import { linesOf } from '../platform/lines';
import { createLog } from '../platform/log';
import { PACKAGE_ROOT } from '../platform/package-info';
import { openZip } from '../platform/zip';

const RELEASED = path.join(PACKAGE_ROOT, 'backend/test/released/backup-0.1.0.zip');

/** A data folder with the tables and columns of release 0.1, filled from a backup of today. Its catalogue is due again. */
export async function makeReleasedFolder(dataDir: string, backup: string): Promise<void> {
  mkdirSync(dataDir);
  const config = readConfig({ DATA_DIR: dataDir });
  const [released, today] = [await openZip(RELEASED), await openZip(backup)];
  const database = await connect(config, { entities: [], migrations }, createLog('warn'));
  try {
    const contents = (await json(await released.open(MANIFEST))) as Contents;
    await database.source.transaction(async (db) => {
      await buildTables({ config, db } as Context, {
        contents,
        async *rowsOf(table) {
          if (table !== 'server_value') yield* linesOf(await today.open(tableEntry(table)));
        },
      });
    });
    await execute({ db: database.source.manager }, sql`VACUUM ANALYZE`);
  } finally {
    for (const zip of [released, today]) zip.close();
    await database.close();
  }
}
