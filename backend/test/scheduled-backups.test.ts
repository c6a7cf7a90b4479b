import { TestServer, useServer } from './support/server';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { BackupStore } from '../src/modules/backup/backup-store';
import { newBackupKey } from '../src/modules/backup/encryption';
import { listSnapshots, restoreSnapshot } from '../src/modules/backup/restore-snapshot';
import { isDueForReading } from '../src/modules/backup/take-snapshot';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { freePort } from './support/storage';

const BACKUP_TO = mkdtempSync(path.join(tmpdir(), 'sprigbook-backups-'));
const settings = { BACKUP_TO, BACKUP_KEEP_DAILY: '2', BACKUP_KEEP_WEEKLY: '0', BACKUP_KEEP_MONTHLY: '0' };
let metricsPort: string;
beforeAll(async () => (metricsPort = String(await freePort())));
const server = useServer(() => ({ ...settings, METRICS_PORT: metricsPort }));
afterAll(() => rmSync(BACKUP_TO, { recursive: true }));

let admin: Gardener;
let fern: { id: string };
let photo: { id: string; url: string };
let day = 0;

const stored = (...parts: string[]) => path.join(BACKUP_TO, 'unencrypted', ...parts);
const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
const copiesOf = ({ id }: { id: string }) => filesUnder(stored('files')).filter((file) => file.includes(id));
const keyOf = ({ id }: { id: string }) => `photos/${id.slice(0, 2)}/${id}-full.jpg`;
const bytesAt = async (client: Gardener, url: string) => Buffer.from(await (await client.fetch(url)).arrayBuffer());

const STATUS =
  'isLate isRunning isOnDataDisk isEncrypted failure { cause } lastGood { name bytesWritten files lostFiles }';
const status = async () => (await admin.graphql(`{ backupStatus { ${STATUS} } }`)).backupStatus;

async function moveOn(days = 1) {
  day += days;
  server.setTime(new Date(Date.UTC(2040, 0, day, 12)));
  await server.signIn(admin);
}

async function backUpNextDay() {
  await moveOn();
  await server.runJob('the daily backup');
  return (await status()).lastGood;
}

async function withEmptyServer(more: Record<string, string>, work: (other: TestServer) => Promise<void>) {
  const other = new TestServer();
  await other.start({ ...settings, ...more });
  await work(other).finally(() => other.stop());
}

async function adminAt(other: TestServer) {
  const there = Object.assign(other.stranger(), { user: admin.user, token: '' });
  await other.signIn(there);
  return there;
}

test('an empty server is not backed up, and one with accounts is, once a day however many ask', async () => {
  expect(readdirSync(BACKUP_TO)).toEqual([]);
  admin = await server.admin();
  fern = await admin.addPlant({ displayName: 'Fern' });
  photo = (await uploadPhoto(admin, fern.id)).data;
  expect(await status()).toMatchObject({ lastGood: null, isLate: false, isOnDataDisk: true, isEncrypted: false });

  await moveOn();
  await Promise.all([server.runJob('the daily backup'), server.runJob('the daily backup')]);
  await server.runJob('the daily backup');
  const { lastGood, ...rest } = await status();
  expect(rest).toMatchObject({ failure: null, isLate: false, isRunning: false });
  expect(lastGood).toMatchObject({ files: 3, lostFiles: 0 });
  expect(readdirSync(stored('snapshots'))).toEqual([`${lastGood.name}.json`]);
});

test('a photo is stored once, and goes when the last backup that needs it does, with what a crash left', async () => {
  await moveOn(0);
  const first = await status();
  const doomed = (await uploadPhoto(admin, fern.id)).data;
  const second = await backUpNextDay();
  expect(second.bytesWritten).toBeLessThan(first.lastGood.bytesWritten / 20);

  await server.ctx.db.query('DELETE FROM photo WHERE id = $1', [doomed.id]);
  const litter = [stored('files', keyOf({ id: '00' })), stored('pieces', 'a.part'), stored('snapshots', 'b.part')];
  mkdirSync(path.dirname(litter[0]!), { recursive: true });
  for (const file of litter) writeFileSync(file, 'x');
  await backUpNextDay();
  expect([copiesOf(doomed).length, litter.filter(existsSync)]).toEqual([3, []]);
  await backUpNextDay();
  expect([copiesOf(doomed).length, copiesOf(photo).length]).toEqual([0, 3]);
  expect(readdirSync(stored('snapshots'))).toHaveLength(2);
});

test('a copy that is cut short is mended, and a photo that the server loses stays in the backups', async () => {
  const copy = stored('files', keyOf(photo));
  const whole = readFileSync(copy);
  writeFileSync(copy, whole.subarray(0, 10));
  await backUpNextDay();
  expect(readFileSync(copy)).toEqual(whole);

  const never = (await uploadPhoto(admin, fern.id)).data;
  for (const each of [photo, never]) await server.ctx.files.remove(keyOf(each));
  expect(await backUpNextDay()).toMatchObject({ files: 5, lostFiles: 1 });
  await server.ctx.files.put(keyOf(photo), whole);
  await server.ctx.db.query('DELETE FROM photo WHERE id = $1', [never.id]);
});

test('a copy that decays without changing its size is mended on its day of the four weeks', async () => {
  const copy = stored('files', keyOf(photo));
  const whole = readFileSync(copy);
  writeFileSync(copy, Buffer.alloc(whole.length));
  const dueOn = (offset: number) => isDueForReading(keyOf(photo), new Date(Date.UTC(2040, 0, day + 1 + offset)));
  day += Array.from({ length: 28 }, (_, offset) => dueOn(offset)).indexOf(true);
  await backUpNextDay();
  expect(readFileSync(copy)).toEqual(whole);
});

test('while another server writes there a backup fails, is shown as failed and late, and then mends', async () => {
  const before = await backUpNextDay();
  writeFileSync(stored('locks', 'another'), '');
  await moveOn(2);
  await expect(server.runJob('the daily backup')).rejects.toThrow('Another server');
  expect(await status()).toMatchObject({
    lastGood: before,
    isLate: true,
    isRunning: false,
    failure: { cause: 'Another server is writing to the same place' },
  });
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(Number(/^sprigbook_backup_age_seconds (.+)/m.exec(metrics)![1]) / 86_400).toBeCloseTo(2, 2);

  utimesSync(stored('locks', 'another'), new Date(0), new Date(0));
  expect((await admin.graphql('mutation { startBackup { isRunning } }')).startBackup.isRunning).toBe(true);
  await server.settled();
  expect(await status()).toMatchObject({ isLate: false, isRunning: false, failure: null });
  expect(readdirSync(stored('locks'))).toEqual([]);
});

test('a write that does not read back fails the backup, and leaves no snapshot', async () => {
  const before = readdirSync(stored('snapshots'));
  const write = BackupStore.prototype.write;
  jest.spyOn(BackupStore.prototype, 'write').mockImplementation(function (this: BackupStore, key, content) {
    return write.call(this, key, content.subarray(1));
  });
  await moveOn(0);
  await admin.addPlant();
  await expect(backUpNextDay()).rejects.toThrow('did not read back');
  expect(readdirSync(stored('snapshots'))).toEqual(before);
});

test('nothing is pruned while a snapshot cannot be read, and the new backup still counts', async () => {
  const [unreadable, spare] = [stored('snapshots', '2039-01-01T000000Z-other.json'), stored('files', 'spare')];
  for (const file of [unreadable, spare]) writeFileSync(file, '{');
  await expect(backUpNextDay()).rejects.toThrow(/is whole, but.*2039-01-01T000000Z-other/);
  expect([existsSync(spare), (await status()).isLate]).toEqual([true, false]);
  expect((await listSnapshots(server.ctx))[0]).toHaveProperty('problem');
  rmSync(unreadable);
});

test("another server's backups expire none of these, and a restore refuses a damaged table but not a damaged photo", async () => {
  const { name } = await backUpNextDay();
  const ours = readdirSync(stored('snapshots'));
  await withEmptyServer({ BACKUP_KEEP_DAILY: '1' }, async (other) => {
    other.setTime('2050-01-01T00:00:00Z');
    await other.admin();
    await other.runJob('the daily backup');
    expect(readdirSync(stored('snapshots')).slice(0, -1)).toEqual(ours);
    await expect(restoreSnapshot(other.ctx, name)).rejects.toThrow('--force');
    await expect(restoreSnapshot(other.ctx, '1999')).rejects.toThrow('There is no backup called 1999');

    const { tablePieces } = JSON.parse(readFileSync(stored('snapshots', `${name}.json`), 'utf8'));
    const piece = stored('pieces', tablePieces.plant[0]);
    const whole = readFileSync(piece);
    writeFileSync(piece, whole.subarray(1));
    await expect(restoreSnapshot(other.ctx, name, { replace: true })).rejects.toThrow('is missing or has changed');
    writeFileSync(piece, whole);

    writeFileSync(stored('files', keyOf(photo)), 'not a photo');
    expect((await restoreSnapshot(other.ctx, name.slice(0, 10), { replace: true })).lostPhotos).toEqual(['Fern']);
    expect((await (await adminAt(other)).rest('GET', `/plants/${fern.id}`)).displayName).toBe('Fern');
  });
});

test("with a key everything is encrypted, and only that key restores it, with the bin's photos", async () => {
  rmSync(stored(), { recursive: true });
  const BACKUP_KEY = await newBackupKey();
  await server.signIn(admin);
  const bytes = await bytesAt(admin, photo.url);
  await admin.rest('DELETE', `/plants/${fern.id}`);
  await server.start({ ...settings, BACKUP_KEY });
  await server.signIn(admin);
  expect(await status()).toMatchObject({ isEncrypted: true, lastGood: { files: 3 } });
  const openings = filesUnder(BACKUP_TO).map((file) => readFileSync(file).toString('latin1', 0, 21));
  expect(new Set(openings)).toEqual(new Set(['age-encryption.org/v1']));

  await withEmptyServer({}, async (other) => {
    await expect(listSnapshots(other.ctx)).rejects.toThrow(/are encrypted. Set BACKUP_KEY to the secret key of age1/);
    const mistyped = BACKUP_KEY.slice(0, -1) + (BACKUP_KEY.endsWith('Q') ? 'P' : 'Q');
    await expect(other.start({ BACKUP_KEY: mistyped })).rejects.toThrow(/^BACKUP_KEY has a wrong character[^1]*$/);
    await other.start({ ...settings, BACKUP_KEY });
    expect((await restoreSnapshot(other.ctx, '')).lostPhotos).toEqual([]);
    const there = await adminAt(other);
    await there.graphql(`mutation { restoreFromBin(ids: ["${fern.id}"]) { id } }`);
    expect(await bytesAt(there, photo.url)).toEqual(bytes);
  });
});
