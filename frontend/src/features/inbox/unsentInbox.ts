// Photos on their way to the inbox. They are a kind of their own, so that 200 of them hold up no plant's photo.
import { readLabel } from '@contract/codes';
import { t } from '@lingui/core/macro';
import { type Courier, keep } from '../../lib/offline/sending';
import { onSessionChange } from '../../lib/session';
import { createStore } from '../../lib/store';
import { sendPhoto, withinLimit } from '../photos/unsentPhotos';

const LOOKING_MS = 10_000;

/** The names of the files that the server had already, since the gardener last dismissed them. */
export const skipped = createStore<readonly string[]>([]);
onSessionChange(() => skipped.set([]));

/** In a thread of its own, so that the screen keeps answering. A photo that cannot be read is sent all the same. */
function codeIn(photo: Blob): Promise<string | undefined> {
  const worker = new Worker(new URL('./labelWorker.ts', import.meta.url), { type: 'module' });
  return new Promise<string | undefined>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<string | undefined>) => resolve(data);
    worker.onerror = () => resolve(undefined);
    setTimeout(resolve, LOOKING_MS);
    worker.postMessage(photo);
  }).finally(() => worker.terminate());
}

export const inboxCourier: Courier<'inbox'> = {
  deliver: async (unsent) => {
    const { collectionId, file } = unsent.work;
    const label = readLabel((await codeIn(file)) ?? '')?.id ?? '';
    const path = `/api/photo-inbox?${new URLSearchParams({ collectionId, label }).toString()}`;
    const { id, isNew } = await sendPhoto<{ id: string; isNew: boolean }>(path, unsent);
    if (!isNew) skipped.set([...skipped.get(), file.name]);
    return [id];
  },
};

/** By name, which is the order that a camera took them in if they have lost their dates. */
export function keepForInbox(collectionId: string, files: readonly File[]): void {
  const inOrder = files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  for (const file of inOrder.filter(withinLimit))
    keep({ kind: 'inbox', collectionId, file }, t`Photo ${{ name: file.name }}`);
}
