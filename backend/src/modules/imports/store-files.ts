// The photos and attachments of a zip. They are slow, so they are stored before the import's transaction opens.
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import type { CollectionContext } from '../../platform/context';
import { requireRoom } from '../../platform/database/caps';
import { attachmentKey, requirePdf } from '../attachments/attachment-store';
import { develop, PHOTO_SIZES } from '../photos/develop';
import { abandonPhotoFiles, photoKey } from '../photos/photo-store';
import type { Photo } from '../photos/photo.entity';
import { digestOf } from '../photos/store-photo';

/** What to store by its key, and the columns that follow from it. */
export interface Prepared {
  files: Array<[key: string, content: Buffer]>;
  columns: Partial<Pick<Photo, 'digest' | 'width' | 'height'>>;
}

export async function preparePhoto(bytes: Buffer, id: string): Promise<Prepared> {
  const { images, width, height } = await develop(bytes);
  // A photo as we store them is kept as it is, so that it loses nothing by moving house.
  const { format, exif, xmp, iptc, width: givenWidth } = await sharp(bytes).metadata();
  if (format === 'jpeg' && !exif && !xmp && !iptc && givenWidth === width) images.full = bytes;
  return {
    files: PHOTO_SIZES.map((size) => [photoKey(id, size), images[size]]),
    columns: { width, height, digest: digestOf(images.full) },
  };
}

export function prepareAttachment(bytes: Buffer, id: string, extension = 'pdf'): Prepared {
  if (extension === 'pdf') requirePdf(bytes);
  return { files: [[attachmentKey(id), bytes]], columns: {} };
}

/** A file that is stored, with the id that it is stored under and the columns that follow from it. */
export interface Stored<Packed> {
  packed: Packed;
  storedAs: string;
  columns: Prepared['columns'] & { fileKeys: string[]; bytes: number };
}

/**
 * Stores the files, but for those that `prepare` passes over. Each is added to `stored` first, so that the caller can
 * clear up after a failure.
 */
export async function storeFiles<Packed>(
  ctx: CollectionContext,
  wanted: readonly Packed[],
  prepare: (packed: Packed, id: string) => Promise<Prepared | undefined>,
  stored: Array<Stored<Packed>>,
): Promise<void> {
  let total = 0;
  for (const packed of wanted) {
    const storedAs = randomUUID();
    const prepared = await prepare(packed, storedAs);
    if (!prepared) continue;
    const { files, columns } = prepared;
    const bytes = files.reduce((sum, [, content]) => sum + content.length, 0);
    total += bytes;
    // The insert would be refused too, but only after every file had been stored.
    await requireRoom(ctx, ctx.collectionId, 'photo-bytes', total);
    stored.push({ packed, storedAs, columns: { ...columns, fileKeys: files.map(([key]) => key), bytes } });
    for (const [key, content] of files) await ctx.files.put(key, content);
  }
}

export const abandonFiles = (ctx: CollectionContext, stored: Array<Stored<unknown>>, cause: unknown): Promise<void> =>
  abandonPhotoFiles(
    ctx,
    stored.map(({ columns }) => columns),
    cause,
  );
