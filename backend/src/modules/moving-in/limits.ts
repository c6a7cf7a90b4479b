import { IMPORT_LIMITS } from '../../contract/imports';
import { msg } from '../../contract/message';
import { AppError, causeOf } from '../../platform/errors';
import type { OpenZip } from '../../platform/zip';
import { unreadable } from '../imports/unreadable';

/** A row with every text at its longest, in characters that each take six to write, is well under this. */
export const LONGEST_ROW = 2 ** 22;

export const tooLargeUnpacked = (): AppError =>
  new AppError('TOO_LARGE', msg('The records of this backup come to more than 200 MB once unpacked'));

export const tooManyRecords = (): AppError =>
  new AppError('TOO_LARGE', msg('This backup has more than 1,000,000 records'));

export function refuseLargeTables({ sizes }: OpenZip, entries: string[]): void {
  const size = entries.reduce((sum, entry) => sum + (sizes.get(entry) ?? 0), 0);
  if (size > IMPORT_LIMITS.unpackedBytes) throw tooLargeUnpacked();
}

export const damagedAt = (entry: string, error: unknown): AppError =>
  error instanceof AppError && error.code === 'TOO_LARGE'
    ? error
    : unreadable(msg('The backup is damaged at {entry}: {cause}', { entry, cause: causeOf(error) }));
