// Usage: node scripts/with-postgres.mjs COMMAND…
// Runs a command with TEST_DATABASE_URL set: the one given, or else a throwaway server from the installed PostgreSQL.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';

const DEBIAN_RELEASES = '/usr/lib/postgresql';

/** @returns {string} */
function findPrograms() {
  const onPath = (process.env.PATH ?? '').split(path.delimiter);
  const debian = existsSync(DEBIAN_RELEASES) ? readdirSync(DEBIAN_RELEASES).sort().reverse() : [];
  const folders = [...onPath, ...debian.map((release) => path.join(DEBIAN_RELEASES, release, 'bin'))];
  const found = folders.find((folder) => existsSync(path.join(folder, 'initdb')));
  if (found) return found;
  console.error('Install PostgreSQL 15 or later, or set TEST_DATABASE_URL to a server on which databases may be made.');
  return process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function postgres(program, args) {
  const command = [path.join(findPrograms(), program), ...args];
  // PostgreSQL refuses to run as root.
  const [file = '', ...rest] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  execFileSync(file, rest, { cwd: tmpdir(), stdio: ['ignore', 'ignore', 'inherit'] });
}

/**
 * @param {string} url
 * @returns {void}
 */
function runCommand(url) {
  const [file = '', ...args] = process.argv.slice(2);
  const env = { ...process.env, TEST_DATABASE_URL: url };
  process.exitCode = spawnSync(file, args, { env, stdio: 'inherit', shell: process.platform === 'win32' }).status ?? 1;
}

if (process.env.TEST_DATABASE_URL) {
  runCommand(process.env.TEST_DATABASE_URL);
} else {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');

  const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-postgres-'));
  chmodSync(folder, 0o777);
  const data = path.join(folder, 'data');
  try {
    postgres('initdb', ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);
    postgres('pg_ctl', [
      '-D',
      data,
      '-l',
      path.join(folder, 'log'),
      '-o',
      `-F -h 127.0.0.1 -p ${port} -k ${folder}`,
      'start',
    ]);
    runCommand(`postgres://postgres@127.0.0.1:${port}/postgres`);
    postgres('pg_ctl', ['-D', data, '-m', 'immediate', 'stop']);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
