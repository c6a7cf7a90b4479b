import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import busboy, { type Busboy } from 'busboy';
import type { Request } from 'express';
import { msg } from '../../contract/message';
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '../../contract/photos';
import { AppError, invalid } from '../../platform/errors';

/** Room for the boundaries and text fields around the photo. */
const FORM_OVERHEAD = 64 * 1024;

const noFile = (): AppError => invalid('file', msg('Send the photo as multipart/form-data, in a field named "file"'));
const tooLarge = (): AppError => new AppError('TOO_LARGE', PHOTO_TOO_LARGE);
const cutShort = (): AppError => invalid('file', msg('The upload was cut short or is malformed'));

function formParser({ headers }: Request): Busboy {
  try {
    // The parser reports a file that reaches its limit, so the limit is one past the largest allowed.
    return busboy({ headers, limits: { fileSize: MAX_PHOTO_BYTES + 1, files: 1, fields: 20, fieldSize: 1024 } });
  } catch {
    throw noFile();
  }
}

/** Streams the form's field `file` to `destination`, and gives its text fields. */
export async function receiveUpload(request: Request, destination: string): Promise<Record<string, string>> {
  if (Number(request.get('Content-Length')) > MAX_PHOTO_BYTES + FORM_OVERHEAD) throw tooLarge();
  if (request.destroyed) throw cutShort();
  const parser = formParser(request);
  const fields = new Map<string, string>();
  let writing: Promise<void> | undefined;

  try {
    await new Promise<void>((resolve, reject) => {
      parser.on('field', (name, value) => fields.set(name, value));
      parser.on('file', (name, content) => {
        content.on('error', () => undefined).on('limit', () => reject(tooLarge()));
        if (name !== 'file') return reject(noFile());
        writing = pipeline(content, createWriteStream(destination, { mode: 0o600 }));
        writing.catch(reject);
      });
      parser.on('filesLimit', () => reject(invalid('file', msg('Send one photo at a time'))));
      parser.on('error', () => reject(cutShort())).on('close', resolve);
      request.on('error', () => reject(cutShort())).pipe(parser);
    });
  } catch (error) {
    // The rest is read and dropped: a browser does not look at the answer until it has sent everything.
    request.unpipe(parser).resume();
    parser.destroy();
    await writing?.catch(() => undefined);
    throw error;
  }
  if (!writing) throw noFile();
  await writing;
  return Object.fromEntries(fields);
}
