import sharp, { type Sharp } from 'sharp';
import { msg } from '../../contract/message';
import { MAX_PHOTO_BYTES, PHOTO_LIMITS, PHOTO_TOO_LARGE } from '../../contract/photos';
import { AppError, invalid } from '../../platform/errors';
import { type Moment, momentInExif } from './exif-moment';
import { decodeHeic, freePixels } from './heic';

export const PHOTO_SIZES = ['full', 'preview', 'thumbnail'] as const;
export type PhotoSize = (typeof PHOTO_SIZES)[number];

const RECIPES: Record<PhotoSize, { longestSide: number; quality: number }> = {
  full: { longestSide: 6000, quality: 88 },
  preview: { longestSide: 1280, quality: 80 },
  thumbnail: { longestSide: 480, quality: 76 },
};

const MAX_PIXELS = PHOTO_LIMITS.megapixels * 1_000_000;

/** By their first bytes. Nothing else reaches a decoder, though sharp could read SVG, TIFF and more. */
const SIGNATURES = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG\r\n/],
  ['WebP', /^RIFF.{4}WEBP/s],
  // Either can have the general brand `mif1`, and then names its own among those that follow.
  ['AVIF', /^.{4}ftyp(?:.{4})*avi[fs]/s],
  ['HEIC', /^.{4}ftyp(?:hei[cx]|hev[cx]|m[is]f1)/s],
] as const;

// No photo is read twice, so the cache would only hold memory.
sharp.cache(false);

export interface DevelopedPhoto {
  /** JPEG, in sRGB and with no metadata. */
  images: Record<PhotoSize, Buffer>;
  width: number;
  height: number;
  taken: Moment | undefined;
}

interface Opened {
  upright: Sharp;
  exif: Buffer | undefined;
}

const tooManyPixels = (): AppError =>
  new AppError('TOO_LARGE', msg('This photo has more than {most} megapixels', { most: PHOTO_LIMITS.megapixels }));

async function developHeic(bytes: Uint8Array): Promise<DevelopedPhoto> {
  const pixels = await decodeHeic({ bytes, maxPixels: MAX_PIXELS });
  if (pixels === 'too many pixels') throw tooManyPixels();
  // sharp reads the container, though not the picture in it. A phone's many tiles are past its usual limits.
  const header = await sharp(bytes, { unlimited: true })
    .metadata()
    .catch(() => undefined);
  const { data, width, height } = pixels;
  const upright = sharp(Buffer.from(data.buffer), { raw: { width, height, channels: 4 } });
  return inEverySize({ upright, exif: header?.exif }).finally(() => freePixels(data));
}

/** Warnings pass by default, since some phones write JPEGs that raise harmless ones. */
async function openOrdinary(bytes: Uint8Array, failOn: 'error' | 'warning' = 'error'): Promise<Opened> {
  const upright = sharp(bytes, { failOn, autoOrient: true, limitInputPixels: false });
  const { width, height, exif } = await upright.metadata();
  if (width * height > MAX_PIXELS) throw tooManyPixels();
  return { upright, exif };
}

/** Some phones leave the end marker out. If some of the picture is missing too, that raises a warning. */
const openUnendedJpeg = (bytes: Uint8Array): Promise<Opened> =>
  openOrdinary(Buffer.concat([bytes, Buffer.from([0xff, 0xd9])]), 'warning');

function sized(image: Sharp, size: PhotoSize): Sharp {
  const { longestSide, quality } = RECIPES[size];
  return image
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality });
}

async function inEverySize({ upright, exif }: Opened): Promise<DevelopedPhoto> {
  const { data: full, info } = await sized(upright, 'full').toBuffer({ resolveWithObject: true });
  const preview = await sized(sharp(full), 'preview').toBuffer();
  const thumbnail = await sized(sharp(preview), 'thumbnail').toBuffer();
  return { images: { full, preview, thumbnail }, width: info.width, height: info.height, taken: momentInExif(exif) };
}

/** Recognises a photo by its content and encodes it afresh in every size. */
export async function develop(bytes: Uint8Array): Promise<DevelopedPhoto> {
  if (bytes.length > MAX_PHOTO_BYTES) throw new AppError('TOO_LARGE', PHOTO_TOO_LARGE);
  if (bytes.length === 0) throw invalid('file', msg('This file is empty'));
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const format = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  if (!format) throw invalid('file', msg('This file is not a JPEG, PNG, WebP, AVIF or HEIC photo'));

  try {
    if (format === 'HEIC') return await developHeic(bytes);
    return await inEverySize(await openOrdinary(bytes)).catch(async (error: unknown) => {
      if (format !== 'JPEG') throw error;
      return inEverySize(await openUnendedJpeg(bytes));
    });
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw invalid('file', msg('This {format} file is damaged or incomplete, and cannot be read', { format }));
  }
}

export const bytesIn = (images: Record<PhotoSize, Uint8Array>): number =>
  PHOTO_SIZES.reduce((sum, size) => sum + images[size].length, 0);
