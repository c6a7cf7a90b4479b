import type { Readable } from 'node:stream';
import { msg } from '../../contract/message';
import { ownedRecords, requireRole } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { prepared, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { nestedList } from '../../platform/nested-pages';
import { outageOf } from '../../platform/outages';
import type { PhotoSize } from './develop';
import { Photo } from './photo.entity';

export const PHOTO_FOLDER = 'photos/';

export const PHOTO_NOT_FOUND = msg('Photo not found');
export const ownedPhotos = ownedRecords(Photo, PHOTO_NOT_FOUND);

/** A carer may change or take back only the photos that they added. */
export async function photosToChange(ctx: AccountContext, ids: readonly string[]): Promise<Photo[]> {
  const photos = await ownedPhotos.all(ctx, ids, 'CARER');
  for (const photo of photos) if (photo.authorId !== ctx.viewer.userId) requireRole(ctx, photo.collectionId, 'EDITOR');
  return photos;
}

export const LATEST_TAKEN = sql`taken_on DESC, taken_time DESC, created_at DESC, id`;

export const photosOfPlant = nestedList(Photo, {
  column: 'plant_id',
  ownerOf: (photo) => photo.plantId,
  orderBy: LATEST_TAKEN,
});

/** By plant id. The first photo stands in until one is chosen, so a later one never turns public unasked. */
export async function coversOf(ctx: Context, plantIds: readonly string[]): Promise<Map<string, Photo>> {
  const covers = await wholeRecords(
    ctx,
    Photo,
    prepared(sql`WHERE id IN (
      SELECT DISTINCT ON (plant_id) id FROM photo WHERE plant_id = ANY(${plantIds})
      ORDER BY plant_id, is_cover DESC, created_at, id)`),
  );
  return new Map(covers.map((photo) => [photo.plantId ?? '', photo]));
}

export const loadCoverPhoto = loader(coversOf);

export const photoKey = (id: string, size: PhotoSize): string => `${PHOTO_FOLDER}${id.slice(0, 2)}/${id}-${size}.jpg`;

/** A path on this server, so that it works under whichever name the server is reached by. */
export const photoUrl = (id: string, size: PhotoSize): string => `/media/photos/${id}/${size}.jpg`;

/** The stored JPEG, or undefined if its file is gone. Checks no access. */
export function openPhoto(ctx: Context, photo: Pick<Photo, 'id'>, size: PhotoSize): Promise<Readable | undefined> {
  return ctx.files.open(photoKey(photo.id, size));
}

/**
 * Clears up after photos or attachments that were not recorded. If the database went away, their commit may have gone through
 * unconfirmed, so the files stay and the sweep decides. So it does for any that cannot be removed now.
 */
export async function abandonPhotoFiles(
  ctx: Context,
  photos: Array<Pick<Photo, 'fileKeys'>>,
  cause?: unknown,
): Promise<void> {
  const outage = outageOf(cause);
  if (outage === 'database' || outage === 'bucket') return;
  try {
    for (const key of photos.flatMap((photo) => photo.fileKeys)) await ctx.files.remove(key);
  } catch (err) {
    ctx.log.warn({ err }, 'left unused photo files for the sweep');
  }
}
