import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { msg } from '../contract/message';
import { AppError, causeOf, Flaw, messageOf } from './errors';

export interface ZipItem {
  name: string;
  content: Uint8Array | string | AsyncIterable<Uint8Array | string>;
  /** False for what is compressed already, such as a photo. */
  compress: boolean;
}

/** A zip as a stream. Each item is asked for only once the one before has been read, so memory stays flat. */
export function zipOf(items: AsyncIterable<ZipItem>): Readable {
  const zip = new yazl.ZipFile();
  const output = new PassThrough();
  zip.outputStream.pipe(output);

  async function fill(): Promise<void> {
    for await (const { name, content, compress } of items) {
      const chunks = typeof content === 'string' || content instanceof Uint8Array ? [Buffer.from(content)] : content;
      const source = Readable.from(chunks, { objectMode: false });
      const abandon = (): void => void source.destroy();
      if (output.destroyed) return;
      output.once('close', abandon);
      zip.addReadStream(source, name, { compress });
      await finished(source).finally(() => output.off('close', abandon));
    }
    zip.end();
  }

  const fail = (error: unknown): void => void output.destroy(error instanceof Error ? error : new Error(String(error)));
  zip.on('error', fail);
  fill().catch(fail);
  return output;
}

export interface OpenZip {
  /** The unpacked size of each file, by name. Reading more than this fails. */
  sizes: ReadonlyMap<string, number>;
  open(name: string): Promise<Readable>;
  close(): void;
}

const FILE_TYPE = 0o170000;
/** What macOS and Windows add to a folder by themselves. */
const DESKTOP_LITTER = /^__MACOSX\/|(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/;
const PLAIN_TYPES = [0, 0o100000, 0o040000];

/** Lists a zip on disk. One that is cut short, or holds a link, `..` or an absolute path, is refused. */
export async function openZip(file: string, mostEntries = Infinity): Promise<OpenZip> {
  const entries = new Map<string, yauzl.Entry>();
  let zip: yauzl.ZipFile | undefined;
  try {
    const opened = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(file, { autoClose: false });
    zip = opened;
    if (opened.entryCount > mostEntries) {
      throw new Flaw(msg('it holds more than {most, plural, one {# file} other {# files}}', { most: mostEntries }));
    }
    opened.on('entry', (entry: yauzl.Entry) => entries.set(entry.fileName, entry));
    await once(opened, 'end');
    for (const [name, entry] of entries) {
      if (!PLAIN_TYPES.includes((entry.externalFileAttributes >>> 16) & FILE_TYPE))
        throw new Flaw(msg('{name} is a link', { name }));
      if (name.endsWith('/') || DESKTOP_LITTER.test(name)) entries.delete(name);
    }
    return {
      sizes: new Map([...entries].map(([name, entry]) => [name, entry.uncompressedSize])),
      open: (name) => openEntry(opened, entries.get(name), name),
      close: () => opened.close(),
    };
  } catch (error) {
    zip?.close();
    // yauzl gives its errors no code.
    const hasNoEnd = /^End of central directory/i.test(messageOf(error));
    const problem = hasNoEnd ? msg('it is cut short, or is not a zip') : causeOf(error);
    throw new AppError('BAD_USER_INPUT', msg('Cannot read the archive: {problem}', { problem }));
  }
}

function openEntry(zip: yauzl.ZipFile, entry: yauzl.Entry | undefined, name: string): Promise<Readable> {
  return new Promise((resolve, reject) => {
    if (!entry) return reject(new AppError('BAD_USER_INPUT', msg('The archive lacks {name}', { name })));
    zip.openReadStream(entry, (error, stream) => {
      if (error)
        reject(
          new AppError(
            'BAD_USER_INPUT',
            msg('Cannot read {name} in the archive: {cause}', { name, cause: error.message }),
          ),
        );
      else resolve(stream);
    });
  });
}

/** Safari unpacks a download, and people zip the folder again. This gives the folder that holds `landmark`, if just one does. */
export function folderWith(landmark: string, zip: OpenZip): OpenZip {
  const [found, another] = [...zip.sizes.keys()].filter((name) => name.endsWith(`/${landmark}`));
  if (zip.sizes.has(landmark) || !found || another) return zip;
  const folder = found.slice(0, -landmark.length);
  const inside = [...zip.sizes].filter(([name]) => name.startsWith(folder));
  return {
    ...zip,
    sizes: new Map(inside.map(([name, size]) => [name.slice(folder.length), size])),
    open: (name) => zip.open(folder + name),
  };
}
