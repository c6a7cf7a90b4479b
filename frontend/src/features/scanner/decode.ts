import { t } from '@lingui/core/macro';
import jsQR from 'jsqr';
import { Refusal } from '../../lib/errors';

/** Reads a QR code from a picture, scaled down so that its longer side is at most `longest` pixels. */
export function decodePicture(
  picture: CanvasImageSource,
  width: number,
  height: number,
  longest: number,
): string | undefined {
  const scale = Math.min(1, longest / Math.max(width, height));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true });
  if (!context || size.width === 0 || size.height === 0) return undefined;
  // Whatever is transparent is paper.
  context.fillStyle = 'white';
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(picture, 0, 0, size.width, size.height);
  const { data } = context.getImageData(0, 0, size.width, size.height);
  return jsQR(data, size.width, size.height, { inversionAttempts: 'dontInvert' })?.data;
}

/** A code that fills the frame reads best small, and a distant one large. */
const PHOTO_SIZES = [1000, 500, 2000, 3000];

export async function decodePhoto(file: Blob): Promise<string> {
  const photo = await createImageBitmap(file).catch(() => {
    throw new Refusal(t`This browser cannot open that picture.`);
  });
  try {
    for (const longest of PHOTO_SIZES) {
      const text = decodePicture(photo, photo.width, photo.height, longest);
      if (text !== undefined) return text;
    }
    throw new Refusal(t`No QR code was found in that photo. Try closer, and out of the glare.`);
  } finally {
    photo.close();
  }
}
