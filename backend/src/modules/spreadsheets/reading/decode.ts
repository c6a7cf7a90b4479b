import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { type Encoding, ENCODINGS } from '../../../contract/encodings';
import { type Message, msg } from '../../../contract/message';
import { unreadable } from '../../imports/unreadable';

const NOT_TEXT = msg('This file is not a spreadsheet. Save it as .xlsx or CSV and try again');

function refuseOtherFormats(bytes: Buffer): void {
  const start = bytes.toString('latin1', 0, 200);
  if (start.startsWith('%PDF')) {
    throw unreadable(
      msg('This is a PDF. Import the spreadsheet that it was made from, or copy its rows and paste them'),
    );
  }
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw unreadable(
      bytes.includes('EncryptedPackage', 0, 'utf16le')
        ? msg('This workbook is encrypted. Save a copy without the password and try again')
        : msg(
            'This is an old .xls workbook. In Excel or LibreOffice, use File → Save As to save it as .xlsx, and try again',
          ),
    );
  }
  if (/^\s*(?:<(?:\?xml|!doctype|html|table)|\{\\rtf|\[?\s*\{\s*")/i.test(start)) throw unreadable(NOT_TEXT);
}

/** Given more to choose from, the detector mistakes short Western files for the rarer ones. */
const GUESSED =
  'ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 mac-roman cp932'.split(' ');
const SAMPLE = 65_536;
const LEAD_IN = 1024;

export function guessEncoding(bytes: Buffer): Encoding {
  // A whole file would hold the server up for seconds, and plain ASCII tells the detector nothing.
  const start = Math.max(0, bytes.toString('latin1').search(/[\0\x80-\xff]/) - LEAD_IN);
  const { encoding } = chardet.detect(bytes.subarray(start), {
    includeEncodings: GUESSED,
    maxBytes: SAMPLE,
    compatNames: false,
  });
  const name = encoding?.replace('cp125', 'windows-125');
  return ENCODINGS.find((each) => name?.startsWith(each)) ?? 'utf-8';
}

/** For a report, if the encoding is a guess that may be wrong. */
export const encodingNotice = (used: Encoding | null, given: Encoding | null | undefined): Message[] =>
  used && !used.startsWith('utf') && !given
    ? [msg('The file was read as {encoding}. If letters look wrong, choose another encoding', { encoding: used })]
    : [];

/** The text of a file, without its byte order mark. */
export function decodeText(bytes: Buffer, given?: Encoding | null): { text: string; encoding: Encoding } {
  refuseOtherFormats(bytes);
  const encoding = given ?? guessEncoding(bytes);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) throw unreadable(given ? msg('This file is not in {encoding}', { encoding }) : NOT_TEXT);
  // Old Windows programs end a file with Ctrl+Z.
  return { text: text.endsWith('\x1a') ? text.slice(0, -1) : text, encoding };
}
