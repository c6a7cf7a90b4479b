import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

/** A request that has run for longer is long work itself, and is not waited for. */
const SHORT_REQUEST_MS = 50;
/** So that long work moves on even when requests never stop coming. */
const LONGEST_WAIT_MS = 10;
/** How long it runs between pauses, and so what a short request waits to begin. */
const STRETCH_MS = 4;

const inProgress = new Set<{ since: number }>();
let stretchEnds = 0;
let withRightOfWay = 0;

/** Notes that a request has come in. Returns what to call when it has ended. */
export function noteRequest(): () => void {
  const request = { since: performance.now() };
  inProgress.add(request);
  return () => void inProgress.delete(request);
}

const isAnyShort = (): boolean => [...inProgress].some(({ since }) => performance.now() - since < SHORT_REQUEST_MS);

/**
 * For long work to await between its steps. One turn of the event loop would not do: a short request needs a turn for
 * each of its statements, and would wait out a step at every one.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() < stretchEnds) return;
  await setImmediate();
  const until = performance.now() + LONGEST_WAIT_MS;
  while (withRightOfWay === 0 && isAnyShort() && performance.now() < until) await sleep(1);
  stretchEnds = performance.now() + STRETCH_MS;
}

const LONGEST_QUEUE_MS = 3000;

/** Lets the requests that are now in progress end, before a step that cannot be divided. */
export async function afterPresentRequests(): Promise<void> {
  const present = [...inProgress];
  const until = performance.now() + LONGEST_QUEUE_MS;
  while (present.some((request) => inProgress.has(request)) && performance.now() < until) await sleep(10);
}

/** For work that holds the embedded database. Requests are waiting for it to end, so it must not wait for them. */
export function takeRightOfWay<T>(work: () => Promise<T>): Promise<T> {
  withRightOfWay += 1;
  return work().finally(() => (withRightOfWay -= 1));
}

/** Visits each item, giving way as it goes. */
export async function paced<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  for (const item of items) {
    visit(item);
    if (performance.now() >= stretchEnds) await giveWay();
  }
}
