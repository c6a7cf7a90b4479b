import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openZip } from '../src/platform/zip';
import { Client, PASSWORD, signUp } from './support/client';
import { spawnServer, sprigbook } from './support/program';
import { freePort, freshStorage, onPostgres } from './support/storage';

let storage: Awaited<ReturnType<typeof freshStorage>>;
beforeEach(async () => {
  storage = await freshStorage();
});
afterEach(() => storage.remove());

const tokenOf = (output: string) => /#token=(\S+)/.exec(output)![1]!;

test('the first link makes the administrator, commands work beside the server, and SIGTERM stops it cleanly', async () => {
  const server = await spawnServer(storage.settings);
  expect(server.output.stdout).toContain('outbox');
  const admin = await signUp(server.origin, server.inviteCode);
  expect(admin.user.isAdmin).toBe(true);

  const invite = await sprigbook(['invite'], storage.settings);
  expect((await signUp(server.origin, /inviteCode=(\S+)/.exec(invite.stdout)![1]!)).user.isAdmin).toBe(false);

  const token = tokenOf((await sprigbook(['reset-password', admin.user.email], storage.settings)).stdout);
  await admin.rest('POST', '/auth/reset-password', { token, password: 'rescued at long last' });
  expect(await sprigbook(['reset-password', 'nobody@example.org'], storage.settings)).toMatchObject({
    status: 1,
    stderr: 'No account has the email nobody@example.org.\n',
  });

  if (!onPostgres) {
    const second = await sprigbook([], { ...storage.settings, PORT: String(await freePort()) });
    expect(second).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Another Sprigbook is already using .*\n$/),
    });
  }

  const { status, stderr } = await server.stop();
  expect(status).toBe(0);
  const logged = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logged).toContainEqual(
    expect.objectContaining({ route: '/api/auth/register', status: 201, requestId: expect.any(String) }),
  );
  for (const secret of [token, PASSWORD, admin.token]) expect(stderr).not.toContain(secret);
});

test('kill -9 during writes loses nothing acknowledged, and a day is the same at UTC−11 and UTC+14', async () => {
  const west = await spawnServer({ ...storage.settings, TZ: 'Pacific/Pago_Pago' });
  const gardener = await signUp(west.origin, west.inviteCode);
  const acknowledged: string[] = [];
  async function write() {
    for (;;) {
      const plant = await gardener.addPlant({ plantedDate: '2024-03-23T23:30:00-11:00' });
      await gardener.rest('PUT', `/plants/${plant.id}`, { plantedDate: plant.plantedDate });
      if (acknowledged.push(plant.id) === 30) await west.stop('SIGKILL');
    }
  }
  await Promise.allSettled([write(), write(), write()]);
  expect(acknowledged.length).toBeGreaterThanOrEqual(30);

  const east = await spawnServer({ ...storage.settings, TZ: 'Pacific/Kiritimati' });
  expect(east.inviteCode).toBe('');
  const again = new Client(east.origin, gardener.token);
  for (const id of acknowledged) {
    expect((await again.rest('PUT', `/plants/${id}`, { notes: 'seen' })).plantedDate).toBe('2024-03-23T00:00:00.000Z');
  }
  await east.stop();
});

test('a bad setting in .env stops start-up with one line that names it', async () => {
  const folder = storage.settings.DATA_DIR!;
  writeFileSync(path.join(folder, '.env'), '\ufeffPUBLIC_URL=https://example.org/plants\r\n', 'utf16le');
  expect(await sprigbook([], storage.settings, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^PUBLIC_URL must .*\n$/),
  });
});

test('a Node that would crash is refused with one line', async () => {
  expect(await sprigbook(['--version'], { NODE_OPTIONS: '--no-experimental-require-module' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Sprigbook needs Node .*22\.13.*\n$/),
  });
});

test.each([
  ['0.0.0.0', true],
  ['127.0.0.1', false],
])('whether trusting a hop gets a warning when the port is published on %s: %s', async (PUBLISH_HOST, isWarned) => {
  const server = await spawnServer({ ...storage.settings, TRUST_PROXY: '1', PUBLISH_HOST });
  expect((await server.stop()).stdout.includes('Warning: with TRUST_PROXY=1')).toBe(isWarned);
});

(existsSync('/proc/self/cwd') ? test : test.skip)(
  'a backup beside a running server lands where the command sees the path, or says why it cannot',
  async () => {
    const server = await spawnServer(storage.settings);
    const folder = storage.settings.DATA_DIR!;
    expect(await sprigbook(['backup', 'missing/garden.zip'], storage.settings, folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot write .*ENOENT.*\n$/),
    });
    // Like /tmp under systemd's PrivateTmp, this is a different folder for each process.
    await sprigbook(['backup', '/proc/self/cwd/garden.zip'], storage.settings, folder);
    const zip = await openZip(path.join(folder, 'garden.zip'));
    zip.close();
    expect(zip.sizes.has('manifest.json')).toBe(true);
    expect((await server.stop()).status).toBe(0);
  },
);

(onPostgres ? test.skip : test)(
  'the demo prints a sign-in to a garden, and leaves the real settings alone',
  async () => {
    const demo = await spawnServer({ DATABASE_URL: 'not even an address' }, ['demo']);
    const [, email, password] = /Email: (\S+)\nPassword: (\S+)/.exec(demo.output.stdout)!;
    const { sessionToken } = await new Client(demo.origin).rest('POST', '/auth/login', { email, password });
    const { plants } = await new Client(demo.origin, sessionToken).rest('GET', '/plants/my-plants');
    expect(plants.length).toBeGreaterThan(20);
    const unlinked = plants.filter((plant: { variety: unknown }) => !plant.variety);
    // Only those that are left for Tidy names.
    expect(unlinked.map((plant: { displayName: string }) => plant.displayName).sort()).toEqual([
      'Ficus benjamena',
      'Hoya upstairs',
    ]);
    expect((await demo.stop()).status).toBe(0);
  },
);
