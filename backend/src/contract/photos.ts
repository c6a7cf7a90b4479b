export const PHOTO_LIMITS = { megabytes: 30, megapixels: 100 } as const;

export const MAX_PHOTO_BYTES = PHOTO_LIMITS.megabytes * 1024 * 1024;

export const PHOTO_TOO_LARGE = `This photo is larger than ${PHOTO_LIMITS.megabytes} MB`;
export const PHOTO_UPLOAD_FAILED = 'Failed to upload the photo';
export const TAKEN_IN_FUTURE = 'A photo cannot be dated in the future';
