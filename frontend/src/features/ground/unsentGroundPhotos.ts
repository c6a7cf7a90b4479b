import { t } from '@lingui/core/macro';
import { type Courier, keep } from '../../lib/offline/sending';
import { sendPhoto, withinLimit } from '../photos/unsentPhotos';

export const groundCourier: Courier<'ground'> = {
  deliver: async (unsent) => {
    const { collectionId, locationId = '' } = unsent.work;
    const path = `/api/location-photos?${new URLSearchParams({ collectionId, locationId }).toString()}`;
    return [(await sendPhoto<{ id: string }>(path, unsent)).id];
  },
};

export function keepGroundPhotos(collectionId: string, locationId: string | undefined, files: readonly File[]): void {
  for (const file of files.filter(withinLimit))
    keep({ kind: 'ground', collectionId, locationId, file }, t`Photo ${{ name: file.name }}`);
}
