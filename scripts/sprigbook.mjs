// The `sprigbook` command in a checkout. It runs in this process, so signals reach the server itself.
import { ensureBuilt } from './ready.mjs';

const parent = process.ppid;
const [command = 'start'] = process.argv.slice(2);
if (command === 'start' || command === 'demo') ensureBuilt('backend', 'frontend');
else ensureBuilt('backend');

// npm passes SIGTERM to the shell that it runs this in, and some shells then exit without passing it on.
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 500).unref();
if (!process.env.npm_lifecycle_event) clearInterval(watch);

await import(new URL('../backend/dist/main.js', import.meta.url).href);
