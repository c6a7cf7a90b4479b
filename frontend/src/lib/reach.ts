import { t } from '@lingui/core/macro';
import { ConnectionError, statusWords, TimeoutError } from './errors';
import { reportSignal } from './signal';

export const REQUEST_TIMEOUT_MS = 30_000;

/** Notes that a request got no answer from Sprigbook, and gives the error to throw. */
function noAnswer(error: ConnectionError): ConnectionError {
  reportSignal('none');
  return error;
}

export const networkError = (cause?: unknown): ConnectionError =>
  noAnswer(new ConnectionError(t`Network Error`, { cause }));

export const timedOut = (): ConnectionError => noAnswer(new TimeoutError(t`timeout exceeded`));

/** Throws unless Sprigbook itself answered. Any status above 500 is a proxy's, or says that it is still starting. */
export function noteAnswer(status: number): void {
  if (status > 500) throw noAnswer(new ConnectionError(statusWords(status)));
  reportSignal('good');
}

/** `fetch` rejects with a TypeError, worded differently in each browser, when the connection fails. */
export const explainFetchFailure = (error: unknown): unknown =>
  error instanceof TypeError ? networkError(error) : error;

/** `fetch`, for this server. The caller sets the time-out. */
export async function reach(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  // The API never redirects, and a browser reports a redirect to another site as a network error.
  const response = await fetch(input, { ...init, redirect: 'manual' }).catch((error: unknown) => {
    throw explainFetchFailure(error);
  });
  if (response.type === 'opaqueredirect') {
    reportSignal('barred');
    throw new ConnectionError(t`The sign-in in front of Sprigbook has ended`);
  }
  noteAnswer(response.status);
  return response;
}

export interface Watchdog {
  signal: AbortSignal;
  /** Starts the wait afresh, since something has moved. */
  feed: (ms?: number) => void;
  stop: () => void;
}

/** A time-out for a transfer of any length: it aborts one that stands still. */
export function watchdog(patienceMs: number): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const feed = (ms = patienceMs): void => {
    stop();
    timer = setTimeout(() => controller.abort(timedOut()), ms);
  };
  feed();
  return { signal: controller.signal, feed, stop };
}

const PROBE_TIMEOUT_MS = 5000;

/** Asks the least that can be asked, to learn what the signal is. */
export async function probe(): Promise<boolean> {
  const { signal, stop } = watchdog(PROBE_TIMEOUT_MS);
  const body = JSON.stringify({ query: '{ __typename }' });
  return reach('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body, signal })
    .then(
      () => true,
      () => false,
    )
    .finally(stop);
}
