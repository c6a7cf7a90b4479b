// PostgreSQL as other people set it up.
import { chownSync, copyFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { signUp } from '../support/client';
import { spawnServer, sprigbook } from '../support/program';
import { AWKWARD_PASSWORD, type Database, makeCertificate, startPostgres, temporaryFolder } from './programs';

const certificate = makeCertificate();
let database: Database;

const urlWith = (credentials: string, query = '') => database.url.replace('postgres@', () => `${credentials}@`) + query;
const invite = (DATABASE_URL: string, more = {}) =>
  sprigbook(['invite'], { DATABASE_URL, DATA_DIR: temporaryFolder(), ...more });

beforeAll(async () => {
  const postgres = await startPostgres();
  database = await postgres.newDatabase();
  await database.query(`CREATE ROLE gardener LOGIN PASSWORD $pw$${AWKWARD_PASSWORD}$pw$`);
  const [{ data_directory: folder }] = await database.query('SHOW data_directory');
  const { uid, gid } = statSync(folder);
  for (const [name, file] of Object.entries({ 'server.key': certificate.key, 'server.crt': certificate.cert })) {
    copyFileSync(file, path.join(folder, name));
    chownSync(path.join(folder, name), uid, gid);
  }
  writeFileSync(path.join(folder, 'pg_hba.conf'), 'host all postgres all trust\nhost all all all scram-sha-256\n');
  await database.query('ALTER SYSTEM SET ssl = on');
  await database.query(`ALTER SYSTEM SET DateStyle = 'SQL, DMY'`);
  postgres.stop('fast');
  postgres.start();
});

test('a user with an awkward password and no right on "public" is told what to grant, and that is enough', async () => {
  const url = urlWith(`gardener:${AWKWARD_PASSWORD}`);
  const { status, stderr } = await invite(url);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*permission denied for schema public.*\n$/)]);
  await database.query(stderr.slice(stderr.indexOf('GRANT')));
  expect((await invite(url)).status).toBe(0);
  // As docker-compose.yml passes it.
  expect((await invite(urlWith('gardener'), { PGPASSWORD: AWKWARD_PASSWORD })).status).toBe(0);
});

test('sslmode=require checks the certificate, and names two ways on, which both work', async () => {
  const { stderr } = await invite(urlWith('postgres', '?sslmode=require'));
  expect(stderr).toMatch(/self.signed certificate.*sslrootcert=FILE.*sslmode=no-verify/);
  const byName = urlWith('postgres', `?sslmode=require&sslrootcert=${certificate.cert}`);
  expect((await invite(byName)).status).toBe(0);
  expect((await invite(urlWith('postgres', '?sslmode=no-verify'))).status).toBe(0);
});

test('dates are right whatever the DateStyle', async () => {
  const server = await spawnServer({ DATABASE_URL: database.url, DATA_DIR: temporaryFolder() });
  const gardener = await signUp(server.origin, server.inviteCode);
  const { id, createdAt } = await gardener.addPlant({ plantedDate: '2024-03-04' });
  expect(await gardener.rest('GET', `/plants/${id}`)).toMatchObject({
    plantedDate: '2024-03-04T00:00:00.000Z',
    createdAt,
  });
  await server.stop();
});
