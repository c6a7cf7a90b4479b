import { msg } from '../../contract/message';
import type { AccountContext, Context } from '../../platform/context';
import { execute, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { movePhotos } from './move-photos';
import { ownedPhotos, PHOTO_NOT_FOUND, photosToChange } from './photo-store';
import { Photo } from './photo.entity';
import { NewPhotoInput, PhotoIdsInput, UpdatePhotoInput } from './photo.inputs';
import { type Receive, withUpload } from './receive-upload';
import { refuseFuture, storePhoto, UPLOADING } from './store-photo';

async function sentBefore(ctx: Context, plantId: string, clientKey: string | null): Promise<Photo | null> {
  return clientKey === null ? null : ctx.db.findOneBy(Photo, { plantId, clientKey });
}

async function addToPlant(
  ctx: AccountContext,
  { id: plantId, collectionId }: Plant,
  read: () => Promise<Uint8Array>,
  { clientKey = null, ...dates }: NewPhotoInput,
): Promise<Photo> {
  const earlier = await sentBefore(ctx, plantId, clientKey);
  if (earlier) return earlier;
  const { photo } = await storePhoto(ctx, {
    ...dates,
    columns: { collectionId, plantId, clientKey, labelCode: null },
    read,
    async findTwin(tx) {
      // Meanwhile the plant may have gone, or a retry may have overtaken this upload.
      await ownedPlants.one(tx, plantId, 'CARER');
      return sentBefore(tx, plantId, clientKey);
    },
  });
  return photo;
}

export const addPhoto = operation(
  { ...UPLOADING, input: NewPhotoInput },
  async (ctx, plantId: string, bytes: Uint8Array, details: NewPhotoInput): Promise<Photo> =>
    addToPlant(ctx, await ownedPlants.one(ctx, plantId, 'CARER'), () => Promise.resolve(bytes), details),
);

/** As `addPhoto`, for a photo still on its way. */
export const uploadPhoto = operation(UPLOADING, async (ctx, plantId: string, receive: Receive): Promise<Photo> => {
  const plant = await ownedPlants.one(ctx, plantId, 'CARER');
  return withUpload(ctx, receive, (read, given) => addToPlant(ctx, plant, read, readInput(NewPhotoInput, given)));
});

/** A photo in the inbox is not a `Photo` to the API. */
function plantIdOf({ plantId }: Photo): string {
  if (!plantId) throw notFound(PHOTO_NOT_FOUND);
  return plantId;
}

export const getPhoto = operation({ access: 'account' }, (ctx, id: string): Promise<Photo> =>
  ownedPhotos.one(ctx, id, 'VIEWER'),
);

export const updatePhoto = operation(
  { access: 'account', writes: true, input: UpdatePhotoInput, failure: msg('Failed to change the photo') },
  async (ctx, id: string, { plantId, ...changes }: UpdatePhotoInput): Promise<Photo> => {
    const photo = sole(await photosToChange(ctx, [id]));
    const from = plantIdOf(photo);
    refuseFuture(ctx, changes.takenOn);
    await ctx.db.save(Object.assign(photo, changes));
    return sole(await movePhotos(ctx, [photo], () => plantId?.toLowerCase() ?? from));
  },
);

export const setCoverPhoto = operation(
  { access: 'account', writes: true, failure: msg('Failed to change the cover photo') },
  async (ctx, id: string): Promise<Plant> => {
    const photo = await ownedPhotos.one(ctx, id, 'VIEWER');
    const plant = await ownedPlants.one(ctx, plantIdOf(photo), 'EDITOR');
    await execute(ctx, sql`UPDATE photo SET is_cover = (id = ${photo.id}) WHERE plant_id = ${plant.id}`);
    return plant;
  },
);

export const deletePhotos = operation(
  { access: 'account', writes: true, input: PhotoIdsInput, failure: msg('Failed to delete the photo') },
  async (ctx, input: PhotoIdsInput): Promise<string[]> => {
    const ids = (await photosToChange(ctx, input.ids)).map(({ id }) => id);
    await moveToBin(ctx, Photo, ids);
    return ids;
  },
);
