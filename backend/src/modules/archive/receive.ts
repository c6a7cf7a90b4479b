import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { IMPORT_LIMITS } from '../../contract/imports';
import { msg } from '../../contract/message';
import { AppError } from '../../platform/errors';

const isZip = (start: Buffer): boolean => start.toString('latin1', 0, 4) === 'PK\x03\x04';
export const spreadsheetTooLarge = (): AppError =>
  new AppError('TOO_LARGE', msg('The spreadsheet is larger than 20 MB. Split it into several files'));

/** Writes an upload to disk. The stream is left open on a refusal, so that the answer can still be sent. */
export async function receive(
  upload: Readable,
  file: string,
  zipLimitMb: number,
): Promise<{ size: number; zipped: boolean }> {
  const output = await open(file, 'w', 0o600);
  let start = Buffer.alloc(0);
  let size = 0;
  try {
    const chunks: AsyncIterable<Buffer> = upload.iterator({ destroyOnReturn: false });
    for await (const chunk of chunks) {
      if (start.length < 4) start = Buffer.concat([start, chunk]);
      size += chunk.length;
      if (!isZip(start) && size > IMPORT_LIMITS.bytes) throw spreadsheetTooLarge();
      if (isZip(start) && size > zipLimitMb * 2 ** 20) {
        throw new AppError(
          'TOO_LARGE',
          msg("The file is larger than this server's limit of {most} MB (MAX_IMPORT_MB)", { most: zipLimitMb }),
        );
      }
      await output.appendFile(chunk);
    }
    return { size, zipped: isZip(start) };
  } finally {
    upload.resume();
    await output.close();
  }
}
