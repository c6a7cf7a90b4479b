import { createHash, randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { Day } from '../../contract/days';
import { PHOTO_UPLOAD_FAILED, TAKEN_IN_FUTURE } from '../../contract/photos';
import { type AccountContext, todayOf } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { invalid } from '../../platform/errors';
import { latestToday } from '../plants/plant-links';
import { bytesIn, develop, PHOTO_SIZES } from './develop';
import { abandonPhotoFiles, photoKey } from './photo-store';
import { Photo } from './photo.entity';
import type { PhotoDatesInput } from './photo.inputs';

/** One photo is in memory at a time, however many are being uploaded. */
const inDarkroom = pLimit(1);

export const UPLOADING = { access: 'account', writes: 'manual', failure: PHOTO_UPLOAD_FAILED } as const;

export const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('base64url');

export function refuseFuture(ctx: AccountContext, takenOn: Day | null | undefined): void {
  if (takenOn && takenOn > latestToday(ctx)) throw invalid('takenOn', TAKEN_IN_FUTURE);
}

interface Arrival extends PhotoDatesInput {
  columns: Pick<Photo, 'collectionId' | 'plantId' | 'clientKey' | 'labelCode'> &
    Partial<Pick<Photo, 'showsGround' | 'locationId'>>;
  read: () => Promise<Uint8Array>;
  /** Gives the photo that makes this one needless. It runs in the transaction, and may refuse. */
  findTwin: (tx: AccountContext, digest: string) => Promise<Photo | null | undefined>;
}

export interface Stored {
  photo: Photo;
  isNew: boolean;
}

/** Checks, re-encodes and stores a photo. */
export async function storePhoto(ctx: AccountContext, arrival: Arrival): Promise<Stored> {
  const { columns, read, findTwin, takenOn, pickedOn } = arrival;
  refuseFuture(ctx, takenOn);
  const { images, width, height, taken } = await inDarkroom(async () => develop(await read()));
  const [id, digest] = [randomUUID(), digestOf(images.full)];
  const photo: Photo = {
    showsGround: false,
    locationId: null,
    ...columns,
    id,
    takenOn: takenOn ?? [taken?.day, pickedOn].find((day) => day && day <= latestToday(ctx)) ?? todayOf(ctx),
    takenTime: taken?.time ?? null,
    caption: null,
    width,
    height,
    isCover: false,
    fileKeys: PHOTO_SIZES.map((size) => photoKey(id, size)),
    bytes: bytesIn(images),
    digest,
    authorId: ctx.viewer.userId,
    createdAt: ctx.now(),
  };

  try {
    for (const size of PHOTO_SIZES) await ctx.files.put(photoKey(id, size), images[size]);
    const twin = await inTransaction(ctx, async (tx) => {
      const found = await findTwin(tx, digest);
      if (!found) await tx.db.insert(Photo, photo);
      return found;
    });
    if (twin) await abandonPhotoFiles(ctx, [photo]);
    return { photo: twin ?? photo, isNew: !twin };
  } catch (error) {
    await abandonPhotoFiles(ctx, [photo], error);
    throw error;
  }
}
