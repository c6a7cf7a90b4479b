import { setTimeout as sleep } from 'node:timers/promises';
import { type Config, readConfig } from '../platform/config';
import { type Context, systemContext } from '../platform/context';
import { claimDataFolder, DataFolderInUse } from '../platform/data-folder';
import { messageOf, propertyOf, SetupError } from '../platform/errors';
import { writeWhole } from '../platform/files';
import { handOver } from './handover';
import type { Host } from './host';

const PATIENCE_MS = 60_000;

export const say = (line: string): void => void process.stdout.write(`${line}\n`);

async function save(file: string, content: AsyncIterable<Uint8Array>): Promise<void> {
  try {
    await writeWhole(file, content);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const isClosed = ['EACCES', 'EROFS'].includes(propertyOf(error, 'code') ?? '');
    const advice = isClosed
      ? `. Name a folder that this user may write to, such as ${readConfig(process.env).dataDir}`
      : '';
    throw new SetupError(`Cannot write ${file}: ${messageOf(error)}${advice}`);
  }
}

/** Runs commands in this process, or hands them to the server that has the data folder. */
export function localHost(argv: string[]): Host {
  // `npm run cli` moves to the checkout, and says in INIT_CWD where it was typed.
  const cwd = (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) || process.cwd();

  async function withDatabase(work: (ctx: Context) => Promise<void>): Promise<void> {
    const config = readConfig(process.env);
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      try {
        return await runHere(config, work);
      } catch (error) {
        if (!(error instanceof DataFolderInUse) || Date.now() > deadline) throw error;
      }
      if (await handOver(config.dataDir, { argv, cwd }, { say, save })) return;
      await sleep(250);
    }
  }

  return { cwd, say, save, withDatabase };
}

async function runHere(config: Config, work: (ctx: Context) => Promise<void>): Promise<void> {
  const release = claimDataFolder(config);
  try {
    const { openRuntime } = await import('../app/runtime.js');
    const runtime = await openRuntime(config);
    await work(systemContext(runtime.services)).finally(runtime.close);
  } finally {
    release();
  }
}
