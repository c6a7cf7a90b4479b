// Usage: node scripts/with-postgres.mjs COMMAND…
// Runs a command with TEST_DATABASE_URL set: the one given, or else a throwaway server from the installed PostgreSQL.
import { spawnSync } from 'node:child_process';
import { ensureInstalled } from './ready.mjs';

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
  ensureInstalled();
  const { throwawayPostgres } = await import('./throwaway-postgres.mjs');
  const postgres = await throwawayPostgres();
  try {
    runCommand(postgres.url);
  } finally {
    postgres.remove();
  }
}
