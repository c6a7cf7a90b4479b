import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import getPort from 'get-port';

const DEBIAN_RELEASES = '/usr/lib/postgresql';

/** @returns {string} */
function findPrograms() {
  const onPath = (process.env.PATH ?? '').split(path.delimiter);
  const debian = existsSync(DEBIAN_RELEASES) ? readdirSync(DEBIAN_RELEASES).sort().reverse() : [];
  const folders = [...onPath, ...debian.map((release) => path.join(DEBIAN_RELEASES, release, 'bin'))];
  const found = folders.find((folder) => existsSync(path.join(folder, 'initdb')));
  if (!found) throw new Error('Found no initdb. Install PostgreSQL 15 or later.');
  return found;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function run(program, args) {
  const command = [path.join(findPrograms(), program), ...args];
  // PostgreSQL refuses to run as root.
  const [file = '', ...rest] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  execFileSync(file, rest, { cwd: tmpdir(), stdio: ['ignore', 'ignore', 'inherit'] });
}

/**
 * Starts the installed PostgreSQL on a free port, with its data in a temporary folder.
 * @param {string[]} settings
 * @returns {Promise<{ url: string, start: () => void, stop: (mode: 'fast' | 'immediate') => void, remove: () => void }>}
 */
export async function throwawayPostgres(settings = []) {
  const port = await getPort({ host: '127.0.0.1' });
  const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-postgres-'));
  chmodSync(folder, 0o777);
  const data = path.join(folder, 'data');
  const options = [`-F -h 127.0.0.1 -p ${port} -k ${folder}`, ...settings].join(' -c ');

  /** @type {Awaited<ReturnType<typeof throwawayPostgres>>} */
  const server = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', ['-D', data, '-l', path.join(folder, 'log'), '-o', options, 'start']),
    stop: (mode) => run('pg_ctl', ['-D', data, '-m', mode, 'stop']),
    remove: () => {
      if (existsSync(path.join(data, 'postmaster.pid'))) server.stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  try {
    run('initdb', ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);
    server.start();
  } catch (error) {
    server.remove();
    throw error;
  }
  return server;
}
