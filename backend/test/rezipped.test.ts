import { useServer } from './support/server';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { restoreBackup } from '../src/modules/backup/restore-backup';
import { unzipped } from './hostile/files';
import { inFolder } from './support/backups';
import { exportFile, importFile, plantsOf, zipped } from './support/transfer';

const server = useServer();

const zippedAgain = async (zip: Buffer) => zipped(inFolder(await unzipped(zip)));

test('a collection that was unpacked and zipped again is imported', async () => {
  const [owner, other] = [await server.gardener(), await server.gardener()];
  await owner.addPlant({ displayName: 'Fern' });
  await importFile(other, await zippedAgain(await exportFile(owner, 'collection.zip')));
  expect(await plantsOf(other)).toMatchObject([{ displayName: 'Fern' }]);
});

test('a backup that was unpacked and zipped again is restored', async () => {
  const admin = await server.admin();
  await admin.addPlant({ displayName: 'Kept' });
  const file = path.join(server.ctx.config.dataDir, 'again.zip');
  await writeFile(file, await zippedAgain(Buffer.from(await (await admin.fetch('/api/admin/backup')).arrayBuffer())));
  await admin.addPlant({ displayName: 'Added since' });
  await restoreBackup(server.ctx, file, { replace: true });
  await server.signIn(admin);
  expect(await plantsOf(admin)).toMatchObject([{ displayName: 'Kept' }]);
});
