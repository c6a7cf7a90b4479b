import { ConnectionError } from './errors';
import { authHeaders, currentSession, expireSession } from './session';

interface DownloadOptions {
  /** Sent as JSON in a POST. */
  body?: object;
  signal?: AbortSignal;
  /** Called with each part of the file as it arrives. */
  onChunk?: (chunk: Uint8Array, response: Response) => void;
}

/** Long enough for a slow browser to have taken the file. */
const KEEP_MS = 60_000;

async function refusalOf(response: Response): Promise<Error> {
  const answer: unknown = await response.json().catch(() => undefined);
  const message = typeof answer === 'object' && answer !== null && 'error' in answer ? answer.error : undefined;
  return new ConnectionError(
    typeof message === 'string' ? message : `Request failed with status code ${response.status}`,
  );
}

async function fetchFile(path: string, { body, signal, onChunk }: DownloadOptions): Promise<Blob> {
  const session = currentSession();
  const response = await fetch(path, {
    signal,
    method: body ? 'POST' : 'GET',
    headers: { ...authHeaders(), 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  if (response.status === 401) expireSession(session);
  if (!response.ok || !response.body) throw await refusalOf(response);

  const chunks: BlobPart[] = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onChunk?.(part.value, response);
  }
  return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
}

/** Saves a file from the REST API. A plain link cannot, since it would not carry the token. */
export async function download(path: string, fileName: string, options: DownloadOptions = {}): Promise<void> {
  const file = await fetchFile(path, options).catch((cause: unknown) => {
    throw cause instanceof TypeError ? new ConnectionError('Network Error', { cause }) : cause;
  });
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
