// Recompiles and restarts the server, and serves the web app with hot reloading, as their sources change.
import { spawn } from 'node:child_process';
import { ensureBuilt, ROOT } from './ready.mjs';

ensureBuilt('backend');

const apiPort = process.env.PORT ?? '4000';
const env = { PUBLIC_URL: 'http://localhost:5173', ...process.env, PORT: apiPort, SPRIGBOOK_API_PORT: apiPort };
const children = [
  ['node_modules/lerna/dist/cli.js', 'run', 'dev', '--parallel'],
  ['--watch', '--watch-preserve-output', 'backend/dist/main.js'],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }));

/** @returns {void} */
function stopAll() {
  for (const child of children) child.kill();
}

process.on('SIGTERM', stopAll);
for (const child of children) child.on('exit', stopAll);
