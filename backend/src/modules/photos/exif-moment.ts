import { load } from 'exifreader';
import { type Day, readDay } from '../../contract/days';

/** Earlier than this is a camera whose clock was never set, which writes zeros or 1970. */
const EARLIEST_DAY = '1971-01-01';
/** Some formats put this before the tags. */
const PREFIX = 'Exif\0\0';

export interface Moment {
  day: Day;
  /** Such as `09:41:07.25`, which sorts as text. */
  time: string | undefined;
}

export const isTimeOfDay = (text: string): boolean => /^[0-2]\d:\d\d:\d\d(?:\.\d{1,9})?$/.test(text);

function momentOf(written = '', fraction = ''): Moment[] {
  const day = readDay(written.slice(0, 10).replace(/\D/g, '-'));
  const clock = written.slice(11, 19);
  return day && day >= EARLIEST_DAY ? [{ day, time: [`${clock}.${fraction.trim()}`, clock].find(isTimeOfDay) }] : [];
}

/** By the camera's own clock. EXIF that cannot be read is no reason to refuse a photo. */
export function momentInExif(exif: Buffer | undefined): Moment | undefined {
  if (!exif) return undefined;
  try {
    const tags = load(exif.subarray(exif.indexOf(PREFIX) === 0 ? PREFIX.length : 0));
    return [
      ...momentOf(tags.DateTimeOriginal?.description, tags.SubSecTimeOriginal?.description),
      ...momentOf(tags.DateTimeDigitized?.description),
      ...momentOf(tags.DateTime?.description),
    ][0];
  } catch {
    return undefined;
  }
}
