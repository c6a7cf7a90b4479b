import { setImmediate } from 'node:timers/promises';
import { batchesOf } from '../../platform/lists';

/** Visits each item, pausing often enough for the server to answer other requests. */
export async function paced<T>(items: readonly T[], visit: (item: T) => void): Promise<void> {
  for (const batch of batchesOf(items, 250)) {
    for (const item of batch) visit(item);
    await setImmediate();
  }
}
