// Photos on their way through the outbox.
import { dayIn } from '@contract/days';
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '@contract/photos';
import { t } from '@lingui/core/macro';
import { Refusal } from '../../lib/errors';
import { say } from '../../lib/language';
import { type Unsent, useUnsent } from '../../lib/offline/outbox';
import { type Courier, keep } from '../../lib/offline/sending';
import { rest } from '../../lib/rest';
import { MeDocument } from '../../lib/session.generated';
import { sessionClient } from '../../lib/sessionClient';
import { createStore } from '../../lib/store';
import { write } from '../../lib/writes';
import { toast } from '../../ui/toasts';

export type UnsentPhoto = Unsent<'photo' | 'inbox' | 'ground'>;

/** The photo that is being sent, and how much of it has been, from 0 to 1. */
export const uploading = createStore<{ clientKey: string; share: number } | undefined>(undefined);

/** Safari may send an empty body for a `File` that was read back from IndexedDB. */
async function wrappedAnew(file: File): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(t`The browser can no longer read this photo. Choose it again`);
  });
  return new File([bytes], file.name, { type: file.type });
}

export async function sendPhoto<Answer>(path: string, { clientKey, keptAt, work }: UnsentPhoto): Promise<Answer> {
  const timeZone = sessionClient().readQuery({ query: MeDocument })?.me.timeZone;
  const body = new FormData();
  body.set('clientKey', clientKey);
  if (timeZone) body.set('pickedOn', dayIn(timeZone, new Date(keptAt)));
  body.set('file', await wrappedAnew(work.file));
  const onProgress = (share: number): void => uploading.set({ clientKey, share });
  const send = (headers: Record<string, string>): Promise<Answer> => rest('POST', path, { body, headers, onProgress });
  return write(clientKey, send, { isQueued: true }).finally(() => uploading.set(undefined));
}

export const photoCourier: Courier<'photo'> = {
  deliver: async (unsent) => [
    (await sendPhoto<{ id: string }>(`/api/plants/${unsent.work.plantId}/photos`, unsent)).id,
  ],
};

/** Says so if it is not. */
export function withinLimit({ name, size }: File): boolean {
  if (size > MAX_PHOTO_BYTES) toast.error(t`${name}: ${{ problem: say(PHOTO_TOO_LARGE) }}`);
  return size <= MAX_PHOTO_BYTES;
}

/** The one way that the web app adds photos to a plant. Gives their keys. */
export const keepPhotos = (plantId: string, files: readonly File[]): string[] =>
  files
    .filter(withinLimit)
    .map((file) => keep({ kind: 'photo', plantId, file }, t`Photo ${{ name: file.name }}`).clientKey);

export const useUnsentPhotos = (plantId: string | undefined): Array<Unsent<'photo'>> =>
  useUnsent('photo').filter(({ work }) => work.plantId === plantId);
