import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '../../contract/photos';
import type { CollectionContext } from '../../platform/context';
import { requireRoom } from '../../platform/database/caps';
import { Flaw } from '../../platform/errors';
import type { OpenZip } from '../../platform/zip';
import { bytesIn, develop, PHOTO_SIZES } from '../photos/develop';
import { photoKey } from '../photos/photo-store';
import { photoEntry } from '../photos/photo.archive';
import type { Photo } from '../photos/photo.entity';
import { type Archive, damaged } from './read-archive';

async function developEntry(zip: OpenZip, name: string): ReturnType<typeof develop> {
  try {
    if ((zip.sizes.get(name) ?? 0) > MAX_PHOTO_BYTES) throw new Flaw(PHOTO_TOO_LARGE);
    const bytes = await buffer(await zip.open(name));
    const developed = await develop(bytes);
    // A photo as we store them is kept as it is, so that it loses nothing by moving house.
    const { format, exif, xmp, iptc, width } = await sharp(bytes).metadata();
    if (format === 'jpeg' && !exif && !xmp && !iptc && width === developed.width) developed.images.full = bytes;
    return developed;
  } catch (error) {
    throw damaged(name, error);
  }
}

/** A photo of the zip whose files are stored, with the id that they are stored under. */
export type ArrivedPhoto = Archive['photos'][number] &
  Pick<Photo, 'width' | 'height' | 'fileKeys' | 'bytes'> & { storedAs: string };

/** Stores the files, and adds each photo's record to `stored` first, so that the caller can clear up after a failure. */
export async function storePhotos(
  ctx: CollectionContext,
  zip: OpenZip,
  photos: Archive['photos'],
  stored: ArrivedPhoto[],
): Promise<void> {
  let total = 0;
  for (const photo of photos) {
    const { images, width, height } = await developEntry(zip, photoEntry(photo.id));
    const bytes = bytesIn(images);
    total += bytes;
    // The insert would be refused too, but only after every file had been stored.
    await requireRoom(ctx, ctx.collectionId, 'photo-bytes', total);
    const id = randomUUID();
    const fileKeys = PHOTO_SIZES.map((size) => photoKey(id, size));
    stored.push({ ...photo, storedAs: id, width, height, fileKeys, bytes });
    for (const size of PHOTO_SIZES) await ctx.files.put(photoKey(id, size), images[size]);
  }
}
