// Scheduled backups into SeaweedFS, by real processes.
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Client, type Gardener, PASSWORD, signUp } from '../support/client';
import { uploadPhoto } from '../support/photos';
import { spawnServer, sprigbook } from '../support/program';
import { type Database, startBucket, startPostgres, temporaryFolder, until } from './programs';

const PHOTOS = 1000;
let bucket: Awaited<ReturnType<typeof startBucket>>;
let postgres: Awaited<ReturnType<typeof startPostgres>>;

beforeAll(async () => ([bucket, postgres] = await Promise.all([startBucket(), startPostgres()])), 240_000);

const backingUpTo = (folder: string) => ({
  BACKUP_TO: `s3://${bucket.settings.S3_BUCKET}/${folder}`,
  BACKUP_S3_ENDPOINT: bucket.settings.S3_ENDPOINT,
  BACKUP_S3_ACCESS_KEY_ID: bucket.settings.AWS_ACCESS_KEY_ID,
  BACKUP_S3_SECRET_ACCESS_KEY: bucket.settings.AWS_SECRET_ACCESS_KEY,
});
const digestOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const bytesAt = async (client: Client, url: string) => Buffer.from(await (await client.fetch(url)).arrayBuffer());
const statusOf = async (admin: Client) =>
  (await admin.graphql('{ backupStatus { isRunning isOnDataDisk failure { cause } lastGood { name files } } }'))
    .backupStatus;

async function signInAt(origin: string, { user }: Gardener) {
  const { sessionToken } = await new Client(origin).rest('POST', '/auth/login', {
    email: user.email,
    password: PASSWORD,
  });
  return new Client(origin, sessionToken);
}

/** Straight into the database and the folder, since resizing so many would take minutes. Gives each one's digest. */
async function addPhotos(database: Database, dataDir: string) {
  const digests = new Map<string, string>();
  while (digests.size < PHOTOS) {
    const [id, bytes] = [randomUUID(), randomBytes(20_000)];
    const folder = path.join(dataDir, 'files/photos', id.slice(0, 2));
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, `${id}-full.jpg`), bytes);
    digests.set(id, digestOf(bytes));
  }
  await database.query(`INSERT INTO photo (id, collection_id, plant_id, taken_on, width, height, is_cover, file_keys, created_at)
    SELECT given::uuid, collection_id, plant.id, current_date, 1, 1, false, ARRAY[format('photos/%s/%s-full.jpg', left(given, 2), given)], now()
    FROM plant, unnest('{${[...digests.keys()].join()}}'::text[]) AS given`);
  return digests;
}

test('a backup outlives a crash and then the machine, and the second day writes under 5% of the first', async () => {
  const [database, DATA_DIR] = [await postgres.newDatabase(), temporaryFolder()];
  const settings = { ...backingUpTo('garden'), DATABASE_URL: database.url, DATA_DIR };
  let server = await spawnServer(settings);
  const admin = await signUp(server.origin, server.inviteCode);
  await admin.addPlant();
  const digests = await addPhotos(database, DATA_DIR);

  await admin.graphql('mutation { startBackup { isRunning } }');
  await until(async () => (await bucket.objects('garden/unencrypted/files/')).length > 50);
  await server.stop('SIGKILL');
  expect(await bucket.objects('garden/unencrypted/snapshots/')).toEqual([]);

  // Each of two instances tries as it starts.
  const startBoth = () =>
    Promise.all([spawnServer({ ...settings, PORT: new URL(admin.origin).port }), spawnServer(settings)]);
  let instances = await startBoth();
  const finished = async (earlier?: string) => {
    const status = await statusOf(admin);
    expect(status.failure).toBeNull();
    return !status.isRunning && status.lastGood?.name !== earlier && status;
  };
  const first = await until(() => finished());
  expect(first).toMatchObject({ isOnDataDisk: false, lastGood: { files: PHOTOS } });
  const firstDay = await bucket.objects('garden/');

  await admin.addPlant({ displayName: 'Of the second day' });
  await Promise.all(instances.map((instance) => instance.stop()));
  await database.query(`UPDATE server_value SET value = replace(value, '"createdAt":"2', '"createdAt":"1')`);
  instances = await startBoth();
  await until(() => finished(first.lastGood.name));
  await Promise.all(instances.map((instance) => instance.stop()));

  const sizeOf = (objects: typeof firstDay) => objects.reduce((sum, { Size = 0 }) => sum + Size, 0);
  const before = new Set(firstDay.map((object) => JSON.stringify(object)));
  const written = (await bucket.objects('garden/')).filter((object) => !before.has(JSON.stringify(object)));
  expect(sizeOf(written)).toBeLessThan(0.05 * sizeOf(firstDay));

  rmSync(DATA_DIR, { recursive: true });
  const emptyMachine = { ...backingUpTo('garden'), DATA_DIR };
  expect((await sprigbook(['restore', '--list'], emptyMachine)).stdout).toMatch(
    /^\S+ {2}Accounts: 1. Plants: 1. Photos: 1000.\n\S+ {2}Accounts: 1. Plants: 2. Photos: 1000.\n$/,
  );
  expect((await sprigbook(['restore', '--latest'], emptyMachine)).stdout).toMatch(/^Restored .* Plants: 2.\n$/);
  server = await spawnServer({ DATA_DIR, BACKUP_TO: 'off' });
  const returned = await signInAt(server.origin, admin);
  for (const [id, digest] of digests)
    expect(digestOf(await bytesAt(returned, `/media/photos/${id}/full.jpg`))).toBe(digest);
  await server.stop();
}, 300_000);

test('an outage is shown, and the age tool opens what is encrypted', async () => {
  const BACKUP_KEY = (await sprigbook(['backup-key'])).stdout.trim();
  const DATABASE_URL = (await postgres.newDatabase()).url;
  const settings = { ...backingUpTo('sealed'), BACKUP_KEY, DATABASE_URL, DATA_DIR: temporaryFolder() };
  const server = await spawnServer(settings);
  const admin = await signUp(server.origin, server.inviteCode);
  const photo = (await uploadPhoto(admin, (await admin.addPlant()).id)).data;

  bucket.cut();
  expect(await sprigbook(['backup', '--now'], settings)).toMatchObject({ status: 1 });
  expect((await statusOf(admin)).failure.cause).toMatch(/^BACKUP_TO failed: .*ECONNREFUSED/);
  await bucket.mend();
  expect((await sprigbook(['backup', '--now'], settings)).stdout).toContain('and read it back');

  const keyFile = path.join(temporaryFolder(), 'key.txt');
  writeFileSync(keyFile, BACKUP_KEY);
  const { Key } = (await bucket.objects('sealed/')).find((object) => object.Key?.endsWith(`${photo.id}-full.jpg`))!;
  const opened = execFileSync('age', ['--decrypt', '--identity', keyFile], { input: await bucket.read(Key) });
  expect(opened).toEqual(await bytesAt(admin, photo.url));
  await server.stop();
});
