import type { Context } from '../../platform/context';
import { MINUTE_MS } from '../../platform/durations';
import { SetupError } from '../../platform/errors';
import { type BackupStore, sha256Of } from './backup-store';

const LOCKS = 'locks/';
const LAPSES_AFTER_MS = 10 * MINUTE_MS;

/** Runs `work`, and `renew` before it and each minute until it ends. */
export async function renewing<T>(ctx: Context, renew: () => Promise<void>, work: () => Promise<T>): Promise<T> {
  await renew();
  let latest = Promise.resolve();
  const timer = setInterval(() => {
    latest = latest.then(renew).catch((err: unknown) => ctx.log.warn({ err }, 'could not say that a backup goes on'));
  }, MINUTE_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await latest;
  }
}

/**
 * Keeps out a server with another database, such as a trial restore, which could prune what `work` is counting on. Each
 * leaves its mark before it looks for others', so two never both go on. Instances of one server share a mark, and take
 * turns by their database, so a crash of theirs holds up nobody.
 */
export async function lockingPlace<T>(ctx: Context, store: BackupStore, work: () => Promise<T>): Promise<T> {
  const mark = sha256Of(ctx.signingKey).slice(0, 16);

  async function refuseIfTaken(): Promise<void> {
    const times = new Map<string, number>();
    for await (const { key, storedAt } of store.list(LOCKS)) times.set(key, storedAt.getTime());
    // By the store's clock, since the servers' may differ.
    const now = times.get(mark) ?? 0;
    for (const [key, time] of times) {
      if (key.startsWith(mark)) continue;
      if (now - time < LAPSES_AFTER_MS) throw new SetupError('Another server is writing to the same place');
      await store.remove(LOCKS + key);
    }
  }

  try {
    const leaveMark = (): Promise<void> => store.write(LOCKS + mark, Buffer.from(ctx.now().toISOString()));
    return await renewing(ctx, leaveMark, () => refuseIfTaken().then(work));
  } finally {
    // It lapses if this fails, and the first fault is the one to report.
    await store.remove(LOCKS + mark).catch(() => undefined);
  }
}
