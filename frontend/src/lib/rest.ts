import { failureOfRest } from './errors';
import { tryForAllWords } from './language';
import { networkError, noteAnswer, REQUEST_TIMEOUT_MS, watchdog } from './reach';
import { currentSession, expireSession, requestHeaders } from './session';

export interface RestOptions {
  body?: Blob | FormData;
  headers?: Record<string, string>;
  /** Called with how much of the body has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** How long the server may take once it has the whole body. */
  workMs?: number;
}

/** Gives the `data` of a REST route. XMLHttpRequest, since `fetch` cannot report an upload's progress. */
export async function rest<Data>(method: string, path: string, options: RestOptions = {}): Promise<Data> {
  const session = currentSession();
  const { signal, feed, stop } = watchdog(REQUEST_TIMEOUT_MS);
  const request = new XMLHttpRequest();
  request.open(method, path);
  request.responseType = 'json';
  for (const header of Object.entries({ ...requestHeaders(), ...options.headers })) request.setRequestHeader(...header);
  request.upload.onprogress = ({ loaded, total }) => {
    feed(loaded === total ? options.workMs : undefined);
    options.onProgress?.(loaded / (total || 1));
  };
  signal.onabort = () => request.abort();
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(options.body);
  }).finally(stop);

  signal.throwIfAborted();
  const { status } = request;
  if (status === 0) throw networkError();
  noteAnswer(status);
  if (status === 401) expireSession(session);
  const answer = request.response as { success?: boolean; data: Data } | null;
  if (answer?.success) return answer.data;
  await tryForAllWords();
  throw failureOfRest(status, answer);
}
