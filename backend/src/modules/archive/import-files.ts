import { buffer } from 'node:stream/consumers';
import type { Message } from '../../contract/message';
import { ATTACHMENT_TOO_LARGE, MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '../../contract/photos';
import type { ArchivePart } from '../../platform/archive/part';
import type { CollectionContext } from '../../platform/context';
import { Flaw } from '../../platform/errors';
import type { OpenZip } from '../../platform/zip';
import { attachmentEntry, attachmentsPart } from '../attachments/attachment.archive';
import { prepareAttachment, type Prepared, preparePhoto } from '../imports/store-files';
import { samePicture } from '../photos/inbox.service';
import { inboxPart, photoEntry, photosPart } from '../photos/photo.archive';
import { type Archive, damaged } from './read-archive';

export interface PackedFile {
  part: ArchivePart;
  record: { id: string; plantId?: string; isCover?: boolean };
  entry: string;
  tooLarge: Message;
  prepare: (bytes: Buffer, id: string) => Prepared | Promise<Prepared>;
}

export function filesOf({ photos, inbox, attachments }: Archive): PackedFile[] {
  const photo = { tooLarge: PHOTO_TOO_LARGE, prepare: preparePhoto };
  // One that was given to a plant during the export is in both lists.
  const placed = new Set(photos.map(({ id }) => id));
  return [
    ...photos.map((record) => ({ ...photo, part: photosPart, record, entry: photoEntry(record) })),
    ...inbox
      .filter(({ id }) => !placed.has(id))
      .map((record) => ({
        ...photo,
        part: inboxPart,
        record: { ...record, isCover: false },
        entry: photoEntry(record),
      })),
    ...attachments.map((record) => ({
      part: attachmentsPart,
      record,
      entry: attachmentEntry(record),
      tooLarge: ATTACHMENT_TOO_LARGE,
      prepare: (bytes: Buffer, id: string) => prepareAttachment(bytes, id, record.extension),
    })),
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

/** Passes over a photo of no plant that the collection has already. */
export async function prepareIfNew(
  ctx: CollectionContext,
  zip: OpenZip,
  packed: PackedFile,
  id: string,
): Promise<Prepared | undefined> {
  const prepared = await unpack(zip, packed, id);
  const isKnown =
    packed.part === inboxPart && (await samePicture(ctx, ctx.collectionId, [prepared.columns.digest ?? '']));
  return isKnown ? undefined : prepared;
}
