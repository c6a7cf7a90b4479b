import { SaxesParser } from 'saxes';
import { msg } from '../../../contract/message';
import { AppError, causeOf, Flaw } from '../../../platform/errors';
import type { OpenZip } from '../../../platform/zip';
import { unreadable } from '../../imports/unreadable';

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** `text` is what stood just before the closing tag. */
  close?(tag: string, text: string): void;
}

// The parser holds every open tag, and whatever stands between two tags. No spreadsheet program comes near these.
const DEEPEST = 64;
const LONGEST_STRETCH = 2 ** 20;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams one XML part of a workbook past the visitor, without its phonetic guides. */
export async function walk(zip: OpenZip, part: string, visitor: Visitor): Promise<void> {
  if (!zip.sizes.has(part)) return;
  const parser = new SaxesParser();
  let [text, depth, sinceTag, isPhonetic] = ['', 0, 0, false];
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > DEEPEST) throw new Flaw(msg('its tags are nested too deeply'));
    [text, sinceTag] = ['', 0];
    if (local(name) === 'rPh') isPhonetic = true;
    visitor.open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    if (!isPhonetic) visitor.close?.(local(name), text);
    if (local(name) === 'rPh') isPhonetic = false;
  });
  try {
    const chunks: AsyncIterable<string> = (await zip.open(part)).setEncoding('utf8');
    for await (const chunk of chunks) {
      sinceTag += chunk.length;
      if (sinceTag > LONGEST_STRETCH) throw new Flaw(msg('a tag or a text is longer than 1 MB'));
      parser.write(chunk);
    }
    parser.close();
  } catch (error) {
    throw error instanceof AppError
      ? error
      : unreadable(msg('The workbook is damaged: {cause}', { cause: causeOf(error) }));
  }
}
