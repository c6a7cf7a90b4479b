import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { english } from '../../src/platform/language';
import { OUTAGES } from '../../src/platform/outages';
import { Client, type Gardener, signUp } from '../support/client';
import { plainImage, uploadPhoto } from '../support/photos';
import { launch, spawnServer, sprigbook } from '../support/program';
import { freePort } from '../support/storage';
import { type Database, startPostgres, temporaryFolder, until } from './programs';

// The tests run in order, on the same data.
let database: Database;
let settings: { DATA_DIR: string; DATABASE_URL: string; PORT: string };
let server: Awaited<ReturnType<typeof spawnServer>>;
let gardener: Gardener;

beforeAll(async () => {
  database = await (await startPostgres()).newDatabase();
  // A commit that asks to be synchronous is stored, and then waits for a standby that does not exist.
  await database.query(`ALTER SYSTEM SET synchronous_commit = local`);
  await database.query(`ALTER SYSTEM SET synchronous_standby_names = nobody`);
  await database.query('SELECT pg_reload_conf()');
  settings = { DATA_DIR: temporaryFolder(), DATABASE_URL: database.url, PORT: String(await freePort()) };
});

/** Runs a command, holds it up inside the database just after a statement like `pattern`, and kills it there. */
async function killAt(pattern: string, args: string[]) {
  const holder = await database.open();
  await holder.query(`
    SELECT pg_advisory_lock(1);
    CREATE FUNCTION stall() RETURNS event_trigger LANGUAGE plpgsql AS $$
      BEGIN IF current_query() LIKE '${pattern}' THEN PERFORM pg_advisory_xact_lock(1); END IF; END $$;
    CREATE EVENT TRIGGER stall ON ddl_command_end EXECUTE FUNCTION stall()`);
  const { child, ended } = launch(args, settings);
  await until(
    async () => (await holder.query(`SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`)).rowCount,
  );
  child.kill('SIGKILL');
  await ended;
  await holder.query('SELECT pg_advisory_unlock(1); DROP FUNCTION stall CASCADE');
  await holder.end();
}

test('kill -9 during a migration leaves nothing half made, and the next start finishes it', async () => {
  await killAt('%CREATE TABLE journal_photo%', ['start']);
  expect(await database.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
  server = await spawnServer(settings);
  gardener = await signUp(server.origin, server.inviteCode);
  expect(await gardener.findVariety('monstera')).toBeDefined();
});

test('kill -9 in mid-restore leaves the earlier data whole', async () => {
  const file = path.join(temporaryFolder(), 'backup.zip');
  expect(await sprigbook(['backup', file], settings)).toMatchObject({ status: 0 });
  const plant = await gardener.addPlant({ displayName: 'Since the backup' });
  const { url } = (await uploadPhoto(gardener, plant.id)).data;

  // By then every table has been dropped, made again and filled.
  await killAt('ALTER TABLE photo ADD CONSTRAINT%', ['restore', file, '--force']);
  expect((await gardener.rest('GET', `/plants/${plant.id}`)).displayName).toBe('Since the backup');
  expect((await gardener.fetch(url)).status).toBe(200);
});

test('a photo whose commit was stored but never confirmed keeps its files, and a retry finds it', async () => {
  await database.query(`
    CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN SET LOCAL synchronous_commit = on; RETURN NULL; END $$;
    CREATE TRIGGER wait AFTER INSERT ON photo EXECUTE FUNCTION wait()`);
  const plant = await gardener.addPlant();
  const upload = () => uploadPhoto(gardener, plant.id, undefined, { clientKey: 'the-same-photo' });
  const unconfirmed = upload();
  const hangUp = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`;
  await until(async () => (await database.query(hangUp)).length);
  expect(await unconfirmed).toMatchObject({ status: 500, details: { reason: english(OUTAGES.database) } });
  await database.query('DROP FUNCTION wait CASCADE');

  const [stored] = await database.query(`SELECT id FROM photo WHERE plant_id = '${plant.id}'`);
  const { id, url } = (await upload()).data;
  expect([id, (await gardener.fetch(url)).status]).toEqual([stored.id, 200]);
});

test('at SIGTERM an upload in progress is finished and kept, and one that stalls leaves nothing', async () => {
  const plant = await gardener.addPlant();
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(await plainImage(600, 400).jpeg().toBuffer())]), 'photo.jpg');
  const encoded = new Response(form);
  const headers = { Authorization: `Bearer ${gardener.token}`, 'Content-Type': encoded.headers.get('Content-Type')! };
  const body = Buffer.from(await encoded.arrayBuffer());
  const begin = () => request(`${server.origin}/api/plants/${plant.id}/photos`, { method: 'POST', headers });
  const [finishing, stalling] = [begin(), begin()];
  for (const upload of [finishing, stalling]) upload.write(body.subarray(0, 500));
  const cutOff = once(stalling, 'error');
  const scratch = path.join(settings.DATA_DIR, 'scratch');
  await until(() => readdirSync(scratch).length === 2);

  const stopped = server.stop();
  await until(() => server.output.stderr.includes('"stopping"'));
  const [answer] = (await once(finishing.end(body.subarray(500)), 'response')) as [IncomingMessage];
  const { url } = JSON.parse(await text(answer)).data;
  await cutOff;
  expect((await stopped).status).toBe(0);
  expect(readdirSync(scratch)).toEqual([]);

  server = await spawnServer(settings);
  expect((await new Client(server.origin, gardener.token).fetch(url)).status).toBe(200);
  expect(await database.query(`SELECT id FROM photo WHERE plant_id = '${plant.id}'`)).toHaveLength(1);
  await server.stop();
});
