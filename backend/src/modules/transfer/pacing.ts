import { performance } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';

/** Another request waits this long for each of its statements, so it is about what a statement takes. */
const STRETCH_MS = 1;

/** So many plants take about one stretch to make ready for the database. */
export const PLANTS_AT_ONCE = 100;

/** Visits each item, pausing often enough for the server to answer other requests. */
export async function paced<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - since < STRETCH_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
