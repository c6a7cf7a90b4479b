import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { english } from '../../src/platform/language';
import { OUTAGES } from '../../src/platform/outages';
import { signUp } from '../support/client';
import { uploadPhoto } from '../support/photos';
import { spawnServer, sprigbook } from '../support/program';
import { freePort, onPostgres } from '../support/storage';
import { until } from './programs';

const disk = mkdtempSync(path.join(tmpdir(), 'sprigbook-disk-'));
const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status === 0;
if (!isMounted) {
  rmdirSync(disk);
  process.stderr.write('Skipping the full-disk tests: they need the right to mount a tmpfs.\n');
}

const DATA_DIR = path.join(disk, 'data');
const filler = path.join(disk, 'filler');
const makeRoom = () => rmSync(filler);
const refusal = { status: 500, details: { reason: english(OUTAGES.disk) } };

function fillDisk() {
  expect(() => appendFileSync(filler, Buffer.alloc(200 * 2 ** 20))).toThrow('ENOSPC');
}

(isMounted ? describe : describe.skip)('with the embedded database on a full disk', () => {
  let server: Awaited<ReturnType<typeof spawnServer>>;
  let gardener: Awaited<ReturnType<typeof signUp>>;
  let PORT: string;

  beforeAll(async () => {
    if (!onPostgres) cpSync(String(process.env.TEST_TEMPLATE), DATA_DIR, { recursive: true });
    PORT = String(await freePort());
    server = await spawnServer({ DATA_DIR, PORT });
    gardener = await signUp(server.origin, server.inviteCode);
  });
  afterAll(async () => {
    await server?.stop('SIGKILL');
    execFileSync('umount', ['--lazy', disk]);
    rmdirSync(disk);
  });

  test('writes, uploads and backups say so, reading goes on, and all work again once there is room', async () => {
    const plant = await gardener.addPlant();
    const backup = () => sprigbook(['backup', path.join(disk, 'backup.zip')], { DATA_DIR });
    fillDisk();

    // The first source needs a page that its table does not have yet.
    expect(await gardener.call('POST', '/sources', { name: 'A fair', type: 'OTHER' })).toMatchObject(refusal);
    expect(await uploadPhoto(gardener, plant.id)).toMatchObject(refusal);
    expect(await gardener.call('GET', '/admin/backup')).toMatchObject(refusal);
    expect(await backup()).toMatchObject({ status: 1, stderr: expect.stringContaining('no space left on device') });
    expect(readdirSync(disk).sort()).toEqual(['data', 'filler']);
    expect((await gardener.rest('GET', `/plants/${plant.id}`)).id).toBe(plant.id);

    makeRoom();
    await gardener.addSource();
    expect((await uploadPhoto(gardener, plant.id)).status).toBe(201);
    expect((await backup()).status).toBe(0);
  });

  test('when even its log cannot grow, the server stops and says why, and has every commit at the next start', async () => {
    const plant = await gardener.addPlant();
    await server.stop();

    // Moves on to a new log file at once, where real use would first have to write 16 MB.
    const script = `const { appendFileSync } = require('node:fs');
      const log = require('./platform/log').createLog('info');
      require('./platform/database/connect').connect({ dataDir: process.argv[1] }, {}, log).then(async ({ source }) => {
        await source.query("UPDATE plant SET notes = 'committed'");
        try { appendFileSync(process.argv[2], Buffer.alloc(200 * 2 ** 20)); } catch {}
        for (;;) await source.query("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()");
      }).catch(() => setTimeout(() => {}, 60_000));`;
    const cwd = path.join(__dirname, '../../dist');
    expect(spawnSync(process.execPath, ['-e', script, DATA_DIR, filler], { cwd, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/No space left on device.*The embedded database has stopped/),
    });

    truncateSync(filler, statSync(filler).size - 40 * 2 ** 20);
    server = await spawnServer({ DATA_DIR, PORT });
    expect((await gardener.rest('GET', `/plants/${plant.id}`)).notes).toBe('committed');
  });

  test('the daily backup leaves the last of the room to the database', async () => {
    await until(() => /The disk is nearly full.*the daily backup failed/.test(server.output.stderr));
    expect(readdirSync(DATA_DIR)).not.toContain('backups');
  });

  test('a first start says that the disk is full', async () => {
    fillDisk();
    expect(await sprigbook(['invite'], { DATA_DIR: path.join(disk, 'another') })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot open the embedded database in .*: the disk is full.*\n$/),
    });
  });
});
