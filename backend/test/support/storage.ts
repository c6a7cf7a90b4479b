import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import getPort from 'get-port';
import pg from 'pg';

const serverUrl = process.env.TEST_DATABASE_URL;
export const onPostgres = serverUrl !== undefined;

async function administer(statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for a data folder and a migrated database of their own, and the way to delete both. */
export async function freshStorage() {
  const template = String(process.env.TEST_TEMPLATE);
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'sprigbook-test-'));
  const name = `sprigbook_test_${randomBytes(6).toString('hex')}`;
  if (serverUrl) await administer(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  else cpSync(template, DATA_DIR, { recursive: true });

  const settings: Record<string, string> = { DATA_DIR };
  if (serverUrl) settings.DATABASE_URL = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return {
    settings,
    async remove() {
      rmSync(DATA_DIR, { recursive: true, force: true });
      if (serverUrl) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export const freePort = () => getPort({ host: '127.0.0.1' });
