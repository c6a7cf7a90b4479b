// Migrates one database and loads the catalogue into it. Each test file then works on a copy, which is much quicker.
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

const BACKEND = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = path.join(BACKEND, '../node_modules/.cache/sprigbook-tests');

function prepare(settings) {
  const script = `const { readConfig } = require('./dist/platform/config');
    require('./dist/app/runtime').openRuntime(readConfig(process.env)).then((runtime) => runtime.close());`;
  execFileSync(process.execPath, ['-r', 'reflect-metadata', '-e', script], {
    cwd: BACKEND,
    env: settings,
    stdio: 'inherit',
  });
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const folder of ['dist/migrations', 'dist/modules/taxonomy', 'dist/modules/badges', 'data/catalogue']) {
    for (const entry of readdirSync(path.join(BACKEND, folder), { recursive: true, withFileTypes: true }))
      if (entry.isFile()) hash.update(readFileSync(path.join(entry.parentPath, entry.name)));
  }
  return hash.digest('hex').slice(0, 16);
}

export default async function makeTemplate() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const folder = path.join(CACHE, fingerprint());
  if (!serverUrl && !existsSync(folder)) rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });

  if (serverUrl) {
    const name = `sprigbook_template_${randomBytes(4).toString('hex')}`;
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
    prepare({ DATA_DIR: CACHE, DATABASE_URL: Object.assign(new URL(serverUrl), { pathname: name }).href });
    process.env.TEST_TEMPLATE = name;
  } else {
    if (!existsSync(folder)) {
      const draft = mkdtempSync(`${folder}-`);
      prepare({ DATA_DIR: draft });
      renameSync(draft, folder);
    }
    process.env.TEST_TEMPLATE = folder;
  }
}
