import { cpSync } from 'node:fs';
import path from 'node:path';
import type { Site } from './seed/site';

/** An embedded site's database in a data folder of its own, beside the original. */
export function copyOf(site: Site, name: string, settings = {}): Site {
  const DATA_DIR = `${site.settings.DATA_DIR}-${name}`;
  cpSync(path.join(site.settings.DATA_DIR, 'database'), path.join(DATA_DIR, 'database'), { recursive: true });
  return { ...site, settings: { ...settings, DATA_DIR } };
}
