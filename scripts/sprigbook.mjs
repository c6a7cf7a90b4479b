// The `sprigbook` command in a checkout. It runs in this process, so signals reach the server itself.
import { ensureBuilt } from './ready.mjs';

const [command = 'start'] = process.argv.slice(2);
if (command === 'start' || command === 'demo') ensureBuilt('backend', 'frontend');
else ensureBuilt('backend');

await import(new URL('../backend/dist/main.js', import.meta.url).href);
