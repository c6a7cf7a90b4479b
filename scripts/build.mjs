// Usage: node scripts/build.mjs [backend]
import { ensureBuilt } from './ready.mjs';

if (process.argv[2] === 'backend') ensureBuilt('backend');
else ensureBuilt('backend', 'frontend');
