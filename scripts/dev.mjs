// Recompiles and restarts the server, and serves the web app with hot reloading, as their sources change.
import { spawn } from 'node:child_process';
import { ensureBuilt, ROOT } from './ready.mjs';

ensureBuilt('backend');

const apiPort = process.env.PORT ?? '4000';
const env = { PUBLIC_URL: 'http://localhost:5173', ...process.env, PORT: apiPort, SPRIGBOOK_API_PORT: apiPort };
// Each is started directly: npm and lerna do not pass a stop on, and would leave the watchers running.
const children = [
  ['node_modules/typescript/bin/tsc', '--project', 'backend', '--watch', '--preserveWatchOutput'],
  ['node_modules/vite/bin/vite.js', 'frontend', '--strictPort', '--clearScreen', 'false'],
  ['--watch', '--watch-preserve-output', 'backend/dist/main.js'],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }));

/** @returns {void} */
function stopAll() {
  for (const child of children) child.kill();
}

process.on('SIGTERM', stopAll);
for (const child of children) child.on('exit', stopAll);
