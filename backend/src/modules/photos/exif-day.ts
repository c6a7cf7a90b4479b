import readExif from 'exif-reader';
import type { Day } from '../../contract/days';

/** Earlier than this is a camera whose clock was never set, which writes zeros or 1970. */
const EARLIEST_DAY = '1971-01-01';

/** The day on the camera's own clock. EXIF that cannot be read is no reason to refuse a photo. */
export function dayInExif(exif: Buffer | undefined): Day | undefined {
  if (!exif) return undefined;
  try {
    const { Photo, Image } = readExif(exif);
    // The reader takes the clock's digits as UTC, so printing them as UTC gives them back.
    return [Photo?.DateTimeOriginal, Photo?.DateTimeDigitized, Image?.DateTime]
      .flatMap((time) => (time instanceof Date && !Number.isNaN(time.getTime()) ? time.toISOString().slice(0, 10) : []))
      .find((day) => day >= EARLIEST_DAY);
  } catch {
    return undefined;
  }
}
