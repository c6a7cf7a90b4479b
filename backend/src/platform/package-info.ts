import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The same distance from `src` and `dist`, in a checkout and in an installed package. */
export const PACKAGE_ROOT = path.resolve(__dirname, '../../..');

export const {
  version: VERSION,
  engines: { node: NODE_RELEASES },
  dependencies: { '@electric-sql/pglite': PGLITE_VERSION },
} = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, 'package.json'), 'utf8')) as {
  version: string;
  engines: { node: string };
  dependencies: { '@electric-sql/pglite': string };
};
