import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Config } from './config';
import { DAY_MS } from './durations';

// In the data folder, since the system's temporary folder may be memory.
const scratchOf = (config: Config): string => path.join(config.dataDir, 'scratch');

/** A folder for an upload or a draft, which is deleted when `work` ends. */
export async function withScratchFolder<T>(
  { config }: { config: Config },
  work: (folder: string) => Promise<T>,
): Promise<T> {
  await mkdir(scratchOf(config), { recursive: true });
  const folder = await mkdtemp(scratchOf(config) + path.sep);
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Clears what a crash left behind. */
export async function clearOldScratch({ config }: { config: Config }): Promise<void> {
  for (const name of await readdir(scratchOf(config)).catch(() => [])) {
    const folder = path.join(scratchOf(config), name);
    const stats = await stat(folder).catch(() => undefined);
    if (stats && stats.mtimeMs < Date.now() - DAY_MS) await rm(folder, { recursive: true, force: true });
  }
}
