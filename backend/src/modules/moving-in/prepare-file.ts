import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { msg } from '../../contract/message';
import { MAX_PHOTO_BYTES, PHOTO_LIMITS } from '../../contract/photos';
import { causeOf, Flaw } from '../../platform/errors';
import { prepareAttachment, type Prepared, preparePhoto } from '../imports/store-files';
import type { Reading } from './reading';
import type { Document, Picture } from './records';

/** HortusFox takes GIFs, which an upload here may not be. */
async function withoutGif(bytes: Buffer): Promise<Buffer> {
  if (bytes.toString('latin1', 0, 4) !== 'GIF8') return bytes;
  return sharp(bytes, { limitInputPixels: PHOTO_LIMITS.megapixels * 1_000_000 })
    .png()
    .toBuffer();
}

/** A file that cannot be used is reported and passed over, since its owner cannot mend a backup. */
export async function prepareFile(
  { zip, report }: Reading,
  file: Picture | Document,
  id: string,
): Promise<Prepared | undefined> {
  const { entry } = file;
  async function unpack(): Promise<Buffer> {
    if ((zip.sizes.get(entry) ?? 0) > MAX_PHOTO_BYTES)
      throw new Flaw(msg('it is larger than {megabytes} MB', { megabytes: PHOTO_LIMITS.megabytes }));
    return buffer(await zip.open(entry));
  }

  try {
    if ('extension' in file) return prepareAttachment(await unpack(), id, file.extension);
    return await preparePhoto(await withoutGif(file.content ?? (await unpack())), id);
  } catch (error) {
    report.add(msg('{entry} is left out: {cause}', { entry, cause: causeOf(error) }));
    return undefined;
  }
}
