import { msg } from './message';

export const PHOTO_LIMITS = { megabytes: 30, megapixels: 100 } as const;

export const MAX_PHOTO_BYTES = PHOTO_LIMITS.megabytes * 1024 * 1024;

export const PHOTO_TOO_LARGE = msg('This photo is larger than {megabytes} MB', { megabytes: PHOTO_LIMITS.megabytes });
export const PHOTO_UPLOAD_FAILED = msg('Failed to upload the photo');
export const TAKEN_IN_FUTURE = msg('A photo cannot be dated in the future');

/** An attachment may be as large as a photo. */
export const ATTACHMENT_TOO_LARGE = msg('This PDF is larger than {megabytes} MB', {
  megabytes: PHOTO_LIMITS.megabytes,
});
export const ATTACHING_FAILED = msg('Failed to attach the PDF');

/** On a garden's public page. */
export const MOST_ON_SHOW = 12;
