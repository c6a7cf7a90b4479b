import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '@contract/photos';
import { ConnectionError } from '../../lib/errors';
import { authHeaders, currentSession, expireSession } from '../../lib/session';

export interface OutgoingPhoto {
  plantId: string;
  file: File;
  /** Stays the same over retries, so that the photo is added once. */
  clientKey: string;
}

/** The server, or its rule, turned the photo down: sending it again will not help. */
export class PhotoRefused extends ConnectionError {}

const property = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

function failureOf({ status, response }: XMLHttpRequest): Error {
  const message = property(response, 'error');
  const text = typeof message === 'string' ? message : `Request failed with status code ${status}`;
  return [400, 403, 404, 413].includes(status) ? new PhotoRefused(text) : new ConnectionError(text);
}

/** Gives the new photo's id. XMLHttpRequest, since `fetch` cannot report an upload's progress. */
export function sendPhoto(photo: OutgoingPhoto, onProgress: (share: number) => void): Promise<{ id: string }> {
  if (photo.file.size > MAX_PHOTO_BYTES) return Promise.reject(new PhotoRefused(PHOTO_TOO_LARGE));
  const session = currentSession();
  const form = new FormData();
  form.set('clientKey', photo.clientKey);
  form.set('file', photo.file);

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api/plants/${photo.plantId}/photos`);
    request.responseType = 'json';
    for (const [name, value] of Object.entries(authHeaders())) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    request.onerror = request.onabort = () => reject(new ConnectionError('Network Error'));
    request.onload = () => {
      if (request.status === 401) expireSession(session);
      const id = property(property(request.response, 'data'), 'id');
      if (typeof id === 'string') resolve({ id });
      else reject(failureOf(request));
    };
    request.send(form);
  });
}
