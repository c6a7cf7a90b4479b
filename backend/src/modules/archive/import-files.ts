// The photos and attachments of a zip. They are slow, so they are stored before the import's transaction opens.
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import type { Message } from '../../contract/message';
import { ATTACHMENT_TOO_LARGE, MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '../../contract/photos';
import type { ArchivePart } from '../../platform/archive/part';
import type { CollectionContext } from '../../platform/context';
import { requireRoom } from '../../platform/database/caps';
import { Flaw } from '../../platform/errors';
import type { OpenZip } from '../../platform/zip';
import { attachmentKey, requirePdf } from '../attachments/attachment-store';
import { attachmentEntry, attachmentsPart } from '../attachments/attachment.archive';
import { develop, PHOTO_SIZES } from '../photos/develop';
import { samePicture } from '../photos/inbox.service';
import { photoKey } from '../photos/photo-store';
import { inboxPart, photoEntry, photosPart } from '../photos/photo.archive';
import type { Photo } from '../photos/photo.entity';
import { digestOf } from '../photos/store-photo';
import { type Archive, damaged } from './read-archive';

/** What to store by its key, and the columns that follow from it. */
interface Prepared {
  files: Array<[key: string, content: Buffer]>;
  columns: Partial<Pick<Photo, 'digest' | 'width' | 'height'>>;
}

async function preparePhoto(bytes: Buffer, id: string): Promise<Prepared> {
  const { images, width, height } = await develop(bytes);
  // A photo as we store them is kept as it is, so that it loses nothing by moving house.
  const { format, exif, xmp, iptc, width: givenWidth } = await sharp(bytes).metadata();
  if (format === 'jpeg' && !exif && !xmp && !iptc && givenWidth === width) images.full = bytes;
  return {
    files: PHOTO_SIZES.map((size) => [photoKey(id, size), images[size]]),
    columns: { width, height, digest: digestOf(images.full) },
  };
}

function prepareAttachment(bytes: Buffer, id: string): Prepared {
  requirePdf(bytes);
  return { files: [[attachmentKey(id), bytes]], columns: {} };
}

export interface PackedFile {
  part: ArchivePart;
  record: { id: string; plantId?: string; isCover?: boolean };
  entry: string;
  tooLarge: Message;
  prepare: (bytes: Buffer, id: string) => Prepared | Promise<Prepared>;
}

export function filesOf({ photos, inbox, attachments }: Archive): PackedFile[] {
  const photo = { tooLarge: PHOTO_TOO_LARGE, prepare: preparePhoto };
  const attachment = { part: attachmentsPart, tooLarge: ATTACHMENT_TOO_LARGE, prepare: prepareAttachment };
  // One that was given to a plant during the export is in both lists.
  const placed = new Set(photos.map(({ id }) => id));
  return [
    ...photos.map((record) => ({ ...photo, part: photosPart, record, entry: photoEntry(record.id) })),
    ...inbox
      .filter(({ id }) => !placed.has(id))
      .map((record) => ({
        ...photo,
        part: inboxPart,
        record: { ...record, isCover: false },
        entry: photoEntry(record.id),
      })),
    ...attachments.map((record) => ({ ...attachment, record, entry: attachmentEntry(record.id) })),
  ];
}

async function unpack(zip: OpenZip, { entry, tooLarge, prepare }: PackedFile, id: string): Promise<Prepared> {
  try {
    if ((zip.sizes.get(entry) ?? 0) > MAX_PHOTO_BYTES) throw new Flaw(tooLarge);
    return await prepare(await buffer(await zip.open(entry)), id);
  } catch (error) {
    throw damaged(entry, error);
  }
}

/** A record of the zip whose files are stored, with the id that they are stored under. */
export type ArrivedFile = PackedFile['record'] & {
  part: ArchivePart;
  storedAs: string;
  fileKeys: string[];
  bytes: number;
};

/** Stores the files, and adds each one's record to `stored` first, so that the caller can clear up after a failure. */
export async function storeFiles(
  ctx: CollectionContext,
  zip: OpenZip,
  packed: PackedFile[],
  stored: ArrivedFile[],
): Promise<void> {
  let total = 0;
  for (const each of packed) {
    const { part, record } = each;
    const storedAs = randomUUID();
    const { files, columns } = await unpack(zip, each, storedAs);
    if (part === inboxPart && (await samePicture(ctx, ctx.collectionId, [columns.digest ?? '']))) continue;
    const bytes = files.reduce((sum, [, content]) => sum + content.length, 0);
    total += bytes;
    // The insert would be refused too, but only after every file had been stored.
    await requireRoom(ctx, ctx.collectionId, 'photo-bytes', total);
    stored.push({ ...record, ...columns, part, storedAs, fileKeys: files.map(([key]) => key), bytes });
    for (const [key, content] of files) await ctx.files.put(key, content);
  }
}
