import { failureOfRest } from './errors';
import { tryForAllWords } from './language';
import { explainFetchFailure, reach, watchdog } from './reach';
import { currentSession, expireSession, requestHeaders } from './session';
import { write } from './writes';

interface DownloadOptions {
  /** Sent as JSON in a POST. */
  body?: object;
  signal?: AbortSignal;
  /** Called with each part of the file as it arrives. */
  onChunk?: (chunk: Uint8Array, response: Response) => void;
}

/** Long enough for a slow browser to have taken the file. */
const KEEP_MS = 60_000;
/** A large backup or export is some time in coming. */
const STANDSTILL_MS = 120_000;

async function fetchFile(path: string, options: DownloadOptions, headers: Record<string, string> = {}): Promise<Blob> {
  const { body, onChunk } = options;
  const session = currentSession();
  const { signal, feed, stop } = watchdog(STANDSTILL_MS);
  try {
    const response = await reach(path, {
      signal: options.signal ? AbortSignal.any([signal, options.signal]) : signal,
      method: body ? 'POST' : 'GET',
      headers: { ...requestHeaders(), ...headers, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (response.status === 401) expireSession(session);
    if (!response.ok || !response.body) {
      await tryForAllWords();
      throw failureOfRest(response.status, await response.json().catch(() => null));
    }

    const chunks: BlobPart[] = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      feed();
      chunks.push(part.value);
      onChunk?.(part.value, response);
    }
    return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
  } catch (error) {
    throw explainFetchFailure(error);
  } finally {
    stop();
  }
}

/** Saves a file from the REST API. A plain link cannot, since it would not carry the token. */
export async function download(path: string, fileName: string, options: DownloadOptions = {}): Promise<void> {
  const file = await (options.body
    ? write(path + JSON.stringify(options.body), (headers) => fetchFile(path, options, headers))
    : fetchFile(path, options));
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
