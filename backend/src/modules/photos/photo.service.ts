import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { PHOTO_UPLOAD_FAILED, TAKEN_IN_FUTURE } from '../../contract/photos';
import { type AccountContext, type Context, todayOf } from '../../platform/context';
import { execute, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { withScratchFolder } from '../../platform/scratch';
import { moveToBin } from '../bin/move-to-bin';
import { latestToday } from '../plants/plant-links';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { bytesIn, develop, PHOTO_SIZES } from './develop';
import { abandonPhotoFiles, ownedPhotos, photoKey } from './photo-store';
import { Photo } from './photo.entity';
import { NewPhotoInput, UpdatePhotoInput } from './photo.inputs';

/** One photo is in memory at a time, however many are being uploaded. */
const inDarkroom = pLimit(1);

const UPLOADING = { access: 'account', writes: 'manual', failure: PHOTO_UPLOAD_FAILED } as const;

function refuseFuture(ctx: AccountContext, takenOn: Day | null | undefined): void {
  if (takenOn && takenOn > latestToday(ctx)) throw invalid('takenOn', TAKEN_IN_FUTURE);
}

async function sentBefore(ctx: Context, plantId: string, clientKey: string | null): Promise<Photo | null> {
  return clientKey === null ? null : ctx.db.findOneBy(Photo, { plantId, clientKey });
}

async function storePhoto(
  ctx: AccountContext,
  plant: Plant,
  read: () => Promise<Uint8Array>,
  { clientKey = null, takenOn, pickedOn }: NewPhotoInput,
): Promise<Photo> {
  refuseFuture(ctx, takenOn);
  const earlier = await sentBefore(ctx, plant.id, clientKey);
  if (earlier) return earlier;

  const { images, width, height, takenOn: cameraDay } = await inDarkroom(async () => develop(await read()));
  const id = randomUUID();
  const photo: Photo = {
    id,
    collectionId: plant.collectionId,
    plantId: plant.id,
    takenOn: takenOn ?? [cameraDay, pickedOn].find((day) => day && day <= latestToday(ctx)) ?? todayOf(ctx),
    width,
    height,
    isCover: false,
    fileKeys: PHOTO_SIZES.map((size) => photoKey(id, size)),
    bytes: bytesIn(images),
    clientKey,
    createdAt: ctx.now(),
  };

  try {
    for (const size of PHOTO_SIZES) await ctx.files.put(photoKey(id, size), images[size]);
    const stored = await inTransaction(ctx, async (tx) => {
      // Meanwhile the plant may have gone, or a retry may have overtaken this upload.
      await ownedPlants.one(tx, plant.id, 'CARER');
      const twin = await sentBefore(tx, plant.id, clientKey);
      if (!twin) await tx.db.insert(Photo, photo);
      return twin ?? photo;
    });
    if (stored !== photo) await abandonPhotoFiles(ctx, [photo]);
    return stored;
  } catch (error) {
    await abandonPhotoFiles(ctx, [photo], error);
    throw error;
  }
}

/** Checks, re-encodes and stores a photo. */
export const addPhoto = operation(
  { ...UPLOADING, input: NewPhotoInput },
  async (ctx, plantId: string, bytes: Uint8Array, details: NewPhotoInput): Promise<Photo> =>
    storePhoto(ctx, await ownedPlants.one(ctx, plantId, 'CARER'), () => Promise.resolve(bytes), details),
);

/** As `addPhoto`, for a photo still on its way. `receive` writes it to the file and gives the details sent with it. */
export const uploadPhoto = operation(
  UPLOADING,
  async (ctx, plantId: string, receive: (file: string) => Promise<unknown>): Promise<Photo> => {
    const plant = await ownedPlants.one(ctx, plantId, 'CARER');
    return withScratchFolder(ctx, async (folder) => {
      const file = path.join(folder, 'upload');
      return storePhoto(ctx, plant, () => readFile(file), readInput(NewPhotoInput, await receive(file)));
    });
  },
);

export const getPhoto = operation({ access: 'account' }, (ctx, id: string): Promise<Photo> =>
  ownedPhotos.one(ctx, id, 'VIEWER'),
);

export const updatePhoto = operation(
  { access: 'account', writes: true, input: UpdatePhotoInput, failure: msg('Failed to change the photo') },
  async (ctx, id: string, changes: UpdatePhotoInput): Promise<Photo> => {
    const photo = await ownedPhotos.one(ctx, id, 'EDITOR');
    refuseFuture(ctx, changes.takenOn);
    return ctx.db.save(Object.assign(photo, changes));
  },
);

export const setCoverPhoto = operation(
  { access: 'account', writes: true, failure: msg('Failed to change the cover photo') },
  async (ctx, id: string): Promise<Plant> => {
    const photo = await ownedPhotos.one(ctx, id, 'VIEWER');
    const plant = await ownedPlants.one(ctx, photo.plantId, 'EDITOR');
    await execute(ctx, sql`UPDATE photo SET is_cover = (id = ${photo.id}) WHERE plant_id = ${plant.id}`);
    return plant;
  },
);

export const deletePhoto = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the photo') },
  async (ctx, id: string): Promise<string> => {
    const photo = await ownedPhotos.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Photo, [photo.id]);
    return photo.id;
  },
);
