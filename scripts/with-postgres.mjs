// Usage: node scripts/with-postgres.mjs [--large] COMMAND…
// Runs a command with TEST_DATABASE_URL set: the one given, or else a throwaway server from the installed PostgreSQL.
import { spawnSync } from 'node:child_process';
import { ensureInstalled } from './ready.mjs';

/** For a database of several gigabytes, as docs/developers/performance.md advises. */
const LARGE = ['shared_buffers=4GB', 'max_wal_size=8GB'];
const isLarge = process.argv[2] === '--large';

/**
 * @param {string} url
 * @returns {void}
 */
function runCommand(url) {
  const [file = '', ...args] = process.argv.slice(isLarge ? 3 : 2);
  const env = { ...process.env, TEST_DATABASE_URL: url };
  process.exitCode = spawnSync(file, args, { env, stdio: 'inherit', shell: process.platform === 'win32' }).status ?? 1;
}

if (process.env.TEST_DATABASE_URL) {
  runCommand(process.env.TEST_DATABASE_URL);
} else {
  ensureInstalled();
  const { throwawayPostgres } = await import('./throwaway-postgres.mjs');
  const postgres = await throwawayPostgres(isLarge ? LARGE : []);
  try {
    runCommand(postgres.url);
  } finally {
    postgres.remove();
  }
}
