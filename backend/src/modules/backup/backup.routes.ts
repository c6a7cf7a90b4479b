import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { msg } from '../../contract/message';
import type { FileRoute, Route } from '../../platform/http/route';
import { operation } from '../../platform/operation';
import { writeBackup } from './write-backup';

const downloadBackup = operation(
  { access: 'admin', failure: msg('Failed to make the backup') },
  (ctx, deliver: (archive: Readable) => Promise<void>): Promise<void> => writeBackup(ctx, deliver),
);

export const backupRoutes: Route[] = [
  {
    method: 'get',
    path: '/admin/backup',
    summary: 'Download a backup of the whole server',
    download: 'application/zip',
    handle: (ctx, { response }) =>
      downloadBackup(ctx, (archive) =>
        pipeline(archive, response.attachment(`sprigbook-backup-${ctx.now().toISOString().slice(0, 10)}.zip`)),
      ),
  } satisfies FileRoute,
];
