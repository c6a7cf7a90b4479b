// It touches neither the page nor Lingui, so that a worker can run it.
import jsQR from 'jsqr';

/** Reads a QR code from a picture, scaled down so that its longer side is at most `longest` pixels. */
export function decodePicture(
  picture: CanvasImageSource,
  width: number,
  height: number,
  longest: number,
): string | undefined {
  const scale = Math.min(1, longest / Math.max(width, height));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  if (!size.width || !size.height) return undefined;
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  // Whatever is transparent is paper.
  context.fillStyle = 'white';
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(picture, 0, 0, size.width, size.height);
  const { data } = context.getImageData(0, 0, size.width, size.height);
  return jsQR(data, size.width, size.height, { inversionAttempts: 'dontInvert' })?.data;
}

/** A code that fills the frame reads best small, and a distant one large. */
const PHOTO_SIZES = [1000, 500, 2000, 3000];

/** Rejects if the browser cannot open the photo. The sizes above `largest` are not tried. */
export async function codeInPhoto(file: Blob, largest = Infinity): Promise<string | undefined> {
  const photo = await createImageBitmap(file);
  try {
    for (const longest of PHOTO_SIZES.filter((size) => size <= largest)) {
      const text = decodePicture(photo, photo.width, photo.height, longest);
      if (text !== undefined) return text;
    }
    return undefined;
  } finally {
    photo.close();
  }
}
