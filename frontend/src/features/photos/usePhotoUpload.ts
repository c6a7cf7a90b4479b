import { useApolloClient } from '@apollo/client/react';
import { PHOTO_UPLOAD_FAILED } from '@contract/photos';
import { useEffect, useRef, useState } from 'react';
import { newClientKey } from '../../lib/clientKey';
import { errorMessage } from '../../lib/errors';
import { toast } from '../../ui/toasts';
import { sendOrKeep, unsentOf } from '../offline/delivery';
import { refreshPhotos } from './photoCache';
import { type OutgoingPhoto, PhotoRefused } from './sendPhoto';

export interface Upload {
  key: string;
  name: string;
  /** How much has been sent, from 0 to 1. */
  progress: number;
  failure?: { message: string; retry: (() => void) | undefined; dismiss: () => void };
}

export interface PhotoUploader {
  /** Sends the files in turn and gives the photos that were added. It never rejects: failures stay in `uploads`. */
  upload: (plantId: string, files: readonly File[]) => Promise<Array<{ id: string }>>;
  /** Those that are waiting, on their way or have failed. */
  uploads: Upload[];
}

/** The one way that the web app uploads photos. */
export function usePhotoUpload(): PhotoUploader {
  const client = useApolloClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const isOnScreen = useRef(false);
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  async function send(photo: OutgoingPhoto): Promise<Array<{ id: string }>> {
    const key = photo.clientKey;
    const change = (changes: Partial<Upload>): void =>
      setUploads((all) => all.map((each) => (each.key === key ? { ...each, ...changes } : each)));
    const dismiss = (): void => setUploads((all) => all.filter((each) => each.key !== key));

    change({ progress: 0, failure: undefined });
    try {
      const { plantId, file } = photo;
      const unsent = unsentOf({ kind: 'photo', plantId, file }, `Photo ${file.name}`, key);
      const ids = await sendOrKeep(unsent, (progress) => change({ progress }));
      if (ids) await refreshPhotos(client, plantId);
      else toast.info('The photo is kept, and will be sent when there is a signal');
      dismiss();
      return ids?.map((id) => ({ id })) ?? [];
    } catch (error) {
      const message = errorMessage(error, PHOTO_UPLOAD_FAILED);
      const retry = error instanceof PhotoRefused ? undefined : () => void send(photo);
      change({ failure: { message, retry, dismiss } });
      if (!isOnScreen.current) {
        toast.error(`${photo.file.name}: ${message}`, { action: retry && { label: 'Try again', onClick: retry } });
      }
      return [];
    }
  }

  const upload: PhotoUploader['upload'] = async (plantId, files) => {
    const photos = files.map((file) => ({ plantId, file, clientKey: newClientKey() }));
    const waiting = photos.map(({ file, clientKey }) => ({ key: clientKey, name: file.name, progress: 0 }));
    setUploads((all) => [...all, ...waiting]);
    const added = [];
    for (const photo of photos) added.push(...(await send(photo)));
    return added;
  };

  return { upload, uploads };
}
