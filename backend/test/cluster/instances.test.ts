// Two servers behind nginx, on one PostgreSQL and one bucket. The tests run in order, on the same cluster.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { english } from '../../src/platform/language';
import { OUTAGES } from '../../src/platform/outages';
import { openZip } from '../../src/platform/zip';
import { scheduleCare } from '../support/care';
import { Client, type Gardener, PASSWORD, signUp } from '../support/client';
import { uploadPhoto } from '../support/photos';
import { spawnServer, sprigbook } from '../support/program';
import { useSmtp } from '../support/smtp';
import { freePort } from '../support/storage';
import {
  type Database,
  type Postgres,
  startBucket,
  startNginx,
  startPostgres,
  temporaryFolder,
  until,
} from './programs';

type Instance = Awaited<ReturnType<typeof spawnServer>>;

const smtp = useSmtp();
let postgres: Postgres;
let database: Database;
let bucket: Awaited<ReturnType<typeof startBucket>>;
let first: Instance;
let second: Instance;
let gardener: Gardener;
let metricsPort: number;

const settings = (more = {}) => ({
  ...bucket.settings,
  DATABASE_URL: database.url,
  DATA_DIR: temporaryFolder(),
  SMTP_URL: smtp.url(),
  PUBLIC_URL: 'https://garden.example.org',
  TRUST_PROXY: '1',
  ...more,
});
const restart = ({ origin }: Instance, more = {}) => spawnServer(settings({ PORT: new URL(origin).port, ...more }));
const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
const at = ({ origin }: Instance) => new Client(origin, gardener.token);
const bytesOf = async (answer: Response) => Buffer.from(await answer.arrayBuffer());
const newPhoto = async (client: Client) => (await uploadPhoto(client, (await client.addPlant()).id)).data;

async function expectJpeg(client: Client, url: string) {
  expect((await bytesOf(await client.fetch(url))).toString('hex', 0, 2)).toBe('ffd8');
}

/** Four writers add plants through nginx until they are told to finish. */
function startLoad() {
  const acknowledged: string[] = [];
  const refusals: Array<{ status: number; details: { reason?: string } }> = [];
  let isOver = false;
  async function write() {
    while (!isOver) {
      // nginx answers with HTML for a request that died with its instance.
      const answer = await gardener.call('POST', '/plants', { displayName: 'Under load' }).catch(() => undefined);
      if (answer?.success) acknowledged.push(answer.data.id);
      else if (answer) refusals.push(answer);
      await sleep(answer?.success ? 10 : 100);
    }
  }
  const writers = Promise.all([write(), write(), write(), write()]);
  return {
    refusals,
    async more(count: number) {
      const goal = acknowledged.length + count;
      await until(() => acknowledged.length >= goal);
    },
    async expectNothingLost() {
      isOver = true;
      await writers;
      const stored = await database.query('SELECT id FROM plant');
      expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    },
  };
}

beforeAll(async () => {
  [bucket, postgres, metricsPort] = await Promise.all([startBucket(), startPostgres(), freePort()]);
  database = await postgres.newDatabase();
  [first, second] = await Promise.all([
    spawnServer(settings()),
    spawnServer(settings({ METRICS_PORT: String(metricsPort) })),
  ]);
  gardener = await signUp(await startNginx([first.origin, second.origin]), first.inviteCode);
}, 240_000);

test('instances that start together on an empty database migrate once and print one link', async () => {
  expect(second.inviteCode).toBe(first.inviteCode);
  expect(await database.query('SELECT name FROM migrations GROUP BY name HAVING count(*) > 1')).toEqual([]);
  for (const { output } of [first, second]) expect(output.stderr).toMatch(/^(\{"level":"info".*\n)+$/);
});

test('sessions and rate limits hold across instances', async () => {
  const { user } = await signUp(
    first.origin,
    (await gardener.graphql('mutation { createInvite(input: {}) { code } }')).createInvite.code,
  );
  expect((await at(second).rest('GET', '/auth/me')).id).toBe((await at(first).rest('GET', '/auth/me')).id);

  const guessers = [first, second].map(({ origin }) => Object.assign(new Client(origin), { address: '10.9.9.9' }));
  const statuses = [];
  for (let guess = 0; guess < 12; guess++) {
    statuses.push(
      (await guessers[guess % 2]!.call('POST', '/auth/login', { email: user.email, password: 'a wrong guess' })).status,
    );
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
});

test('metrics are on their own port only, by route pattern', async () => {
  const text = await metrics();
  expect(text).toContain(
    'sprigbook_http_request_duration_seconds_count{method="POST",route="/api/auth/login",status="401"} 5',
  );
  expect(text).toMatch(/sprigbook_job_runs_total\{task="sending daily email",outcome="done"\} \d/);
  expect(await (await at(second).fetch('/metrics')).text()).not.toContain('sprigbook_job');
});

test('a photo uploaded through one is served, exported and deleted through the other', async () => {
  const { id, url } = await newPhoto(at(first));
  await expectJpeg(at(second), url);

  const file = path.join(temporaryFolder(), 'collection.zip');
  writeFileSync(file, await bytesOf(await at(second).fetch('/api/exports/collection.zip')));
  const zip = await openZip(file);
  zip.close();
  expect([...zip.sizes.keys()]).toContainEqual(expect.stringContaining(id));

  expect(await bucket.keys()).toHaveLength(3);
  await at(second).graphql(`mutation { deletePhoto(id: "${id}") emptyBin }`);
  expect(await bucket.keys()).toEqual([]);
});

test('while the bucket is away only photos fail, and they work again when it is back', async () => {
  const { url } = await newPhoto(gardener);
  bucket.cut();
  const plant = await gardener.addPlant();
  expect(await uploadPhoto(gardener, plant.id)).toMatchObject({
    status: 500,
    details: { reason: english(OUTAGES.bucket) },
  });
  expect(await (await gardener.fetch(url)).text()).toBe(english(OUTAGES.bucket));
  expect(await database.query(`SELECT id FROM photo WHERE plant_id = '${plant.id}'`)).toEqual([]);

  await bucket.mend();
  await expectJpeg(gardener, url);
  await expectJpeg(gardener, (await uploadPhoto(gardener, plant.id)).data.url);
});

test.each(['fast', 'immediate'] as const)('PostgreSQL is restarted (%s) under load', async (mode) => {
  const load = startLoad();
  await load.more(15);
  postgres.stop(mode);
  await until(() => load.refusals.length >= 12);
  expect((await at(first).fetch('/readyz')).status).toBe(503);
  expect((await at(first).ask('{ me { id } }')).errors[0].extensions.reason).toBe(english(OUTAGES.database));
  postgres.start();
  await load.more(15);
  await load.expectNothingLost();
  expect(new Set(load.refusals.map(({ details }) => details.reason))).toEqual(new Set([english(OUTAGES.database)]));
  for (const instance of [first, second]) await at(instance).addPlant();
});

test('an instance is killed under load while it sends the daily mail: nothing is lost, and nothing goes twice', async () => {
  const { url } = await newPhoto(at(first));
  const { code } = (await gardener.graphql('mutation { createInvite(input: { maxUses: 4 }) { code } }')).createInvite;
  const addresses = [];
  for (let made = 0; made < 4; made++) {
    const reader = await signUp(gardener.origin, code);
    await scheduleCare(reader, [await reader.addPlant()]);
    addresses.push(reader.user.email);
  }
  const load = startLoad();
  await load.more(10);

  // A server runs its jobs as it starts. Both are stopped first, so that it is known which one is sending.
  await Promise.all([first.stop(), second.stop()]);
  await database.query(`INSERT INTO reminders (user_id, collection_id, email_hour)
    SELECT id, home_collection_id, 0 FROM account`);
  const stall = () => new Promise((release) => stalled.push(release));
  const stalled: Array<(value: unknown) => void> = [];

  // The first dies after the mail server has all of the second mail, but before it hears so.
  smtp.before.accepting = () => smtp.inbox.length === 1 && stall();
  first = await restart(first);
  await Promise.all([until(() => stalled.length === 1), load.more(10)]);
  second = await restart(second, { METRICS_PORT: String(metricsPort) });
  await until(async () => (await metrics()).includes('sending daily email'));
  expect(smtp.inbox).toHaveLength(1);
  await first.stop('SIGKILL');
  smtp.before = { recipient: stall };
  stalled[0]!(undefined);
  await load.more(10);
  await expectJpeg(gardener, url);

  // Then it dies before it has handed over the third.
  await second.stop();
  first = await restart(first);
  await until(() => stalled.length === 2);
  await first.stop('SIGKILL');
  smtp.before = {};
  second = await restart(second);

  await until(() => smtp.inbox.length >= addresses.length);
  await load.more(10);
  await load.expectNothingLost();
  await until(async () => (await database.query('SELECT 1 FROM reminders WHERE emailed_on IS NULL')).length === 0);
  expect(smtp.inbox).toHaveLength(addresses.length);
  expect(smtp.inbox).toEqual(
    expect.arrayContaining(addresses.map((text) => expect.objectContaining({ to: expect.objectContaining({ text }) }))),
  );
}, 240_000);

test('a backup takes the photos out of the bucket, and both restore and copy-to-bucket put them in', async () => {
  const { url } = await newPhoto(gardener);
  const keys = await bucket.keys();
  const emptyBucket = async () => {
    for (const key of keys) await bucket.remove(key);
    expect((await gardener.fetch(url)).status).toBe(404);
  };
  const file = path.join(temporaryFolder(), 'backup.zip');
  writeFileSync(file, await bytesOf(await gardener.fetch('/api/admin/backup')));

  const onDisk = { DATA_DIR: temporaryFolder(), DATABASE_URL: (await postgres.newDatabase()).url };
  expect(await sprigbook(['restore', file], onDisk)).toMatchObject({ status: 0 });
  await emptyBucket();
  const copy = await sprigbook(['files', 'copy-to-bucket'], { ...onDisk, ...bucket.settings });
  expect(copy.stdout).toContain(`Copied ${keys.length} files`);
  await expectJpeg(gardener, url);

  await emptyBucket();
  expect(await sprigbook(['restore', file, '--force'], settings())).toMatchObject({ status: 0 });
  expect(await bucket.keys()).toEqual(keys);
  const { sessionToken } = await gardener.rest('POST', '/auth/login', {
    email: gardener.user.email,
    password: PASSWORD,
  });
  await expectJpeg(new Client(gardener.origin, sessionToken), url);
});

test('a wrong key stops start-up with one line', async () => {
  expect(await sprigbook(['invite'], settings({ AWS_SECRET_ACCESS_KEY: 'wrong' }))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot open S3_BUCKET \(SignatureDoesNotMatch\).*\n$/),
  });
});
