import type { DateOrder, ImportField, ImportReport } from '@contract/imports';
import { ConnectionError } from '../../lib/errors';
import { authHeaders, currentSession, expireSession } from '../../lib/session';

export interface ImportChoices {
  sheet?: string | undefined;
  hasHeader?: boolean | undefined;
  columns?: ImportField[] | undefined;
  dateOrder?: DateOrder | undefined;
}

/** XMLHttpRequest, since `fetch` cannot report an upload's progress. */
function send<T>(method: string, path: string, body?: File, onProgress?: (share: number) => void): Promise<T> {
  const session = currentSession();
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = 'json';
    for (const header of Object.entries(authHeaders())) request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / (total || 1));
    request.onerror = () => reject(new ConnectionError('Network Error'));
    request.onload = () => {
      const answer = request.response as { data?: T; error?: string } | null;
      if (request.status === 401) expireSession(session);
      if (answer?.data) resolve(answer.data);
      else reject(new ConnectionError(answer?.error ?? `Request failed with status code ${request.status}`));
    };
    request.send(body);
  });
}

export function queryOf(values: Record<string, string | boolean | readonly string[] | null | undefined>): string {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])),
  ).toString();
}

export const sendImport = (
  file: File,
  choices: ImportChoices,
  dryRun: boolean,
  onProgress: (share: number) => void,
): Promise<ImportReport> => send('POST', `/api/imports?${queryOf({ ...choices, dryRun })}`, file, onProgress);

export const undoImport = (id: string): Promise<{ removed: number; restored: number; problems: string[] }> =>
  send('DELETE', `/api/imports/${id}`);
