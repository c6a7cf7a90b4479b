import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import busboy, { type Busboy } from 'busboy';
import type { Request } from 'express';
import { type Message, msg } from '../../contract/message';
import { MAX_PHOTO_BYTES } from '../../contract/photos';
import type { Context } from '../../platform/context';
import { AppError, invalid } from '../../platform/errors';
import type { Call } from '../../platform/http/route';
import { withScratchFolder } from '../../platform/scratch';

/** Room for the boundaries and text fields around the file. */
const FORM_OVERHEAD = 64 * 1024;

/** The refusals that name the kind of file. */
export type UploadWords = Record<'noFile' | 'tooLarge' | 'tooMany', Message>;

/** Writes an upload to the file, and gives the details that were sent with it. */
export type Receive = (file: string) => Promise<unknown>;

const cutShort = (): AppError => invalid('file', msg('The upload was cut short or is malformed'));

function formParser({ headers }: Request, noFile: () => AppError): Busboy {
  try {
    // The parser reports a file that reaches its limit, so the limit is one past the largest allowed.
    return busboy({ headers, limits: { fileSize: MAX_PHOTO_BYTES + 1, files: 1, fields: 20, fieldSize: 1024 } });
  } catch {
    throw noFile();
  }
}

/** Streams the form's field `file` to `destination`, and gives its text fields. */
async function receiveUpload(
  request: Request,
  destination: string,
  words: UploadWords,
): Promise<Record<string, string>> {
  const noFile = (): AppError => invalid('file', words.noFile);
  const tooLarge = (): AppError => new AppError('TOO_LARGE', words.tooLarge);
  if (Number(request.get('Content-Length')) > MAX_PHOTO_BYTES + FORM_OVERHEAD) throw tooLarge();
  if (request.destroyed) throw cutShort();
  const parser = formParser(request, noFile);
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
      parser.on('filesLimit', () => reject(invalid('file', words.tooMany)));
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

/** For a route to hand to its operation, which calls it once the caller is admitted. */
export const receiver =
  (ctx: Context, { request, query }: Call, words: UploadWords): Receive =>
  async (file) => {
    const fields = await receiveUpload(request, file, words);
    await ctx.keyedWrite?.addUpload(file, fields);
    return { ...query, ...fields };
  };

/** Keeps an upload on disk while `use` runs. */
export function withUpload<Result>(
  ctx: Context,
  receive: Receive,
  use: (read: () => Promise<Uint8Array>, details: unknown) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(ctx, async (folder) => {
    const file = path.join(folder, 'upload');
    return use(() => readFile(file), await receive(file));
  });
}
