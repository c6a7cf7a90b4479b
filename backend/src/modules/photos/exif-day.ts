import { load } from 'exifreader';
import { type Day, readDay } from '../../contract/days';

/** Earlier than this is a camera whose clock was never set, which writes zeros or 1970. */
const EARLIEST_DAY = '1971-01-01';
/** Some formats put this before the tags. */
const PREFIX = 'Exif\0\0';

/** The day on the camera's own clock, whatever follows it. EXIF that cannot be read is no reason to refuse a photo. */
export function dayInExif(exif: Buffer | undefined): Day | undefined {
  if (!exif) return undefined;
  try {
    const tags = load(exif.subarray(exif.indexOf(PREFIX) === 0 ? PREFIX.length : 0));
    return [tags.DateTimeOriginal, tags.DateTimeDigitized, tags.DateTime]
      .flatMap((tag) => readDay(tag?.description.slice(0, 10).replace(/\D/g, '-') ?? '') ?? [])
      .find((day) => day >= EARLIEST_DAY);
  } catch {
    return undefined;
  }
}
