import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { msg } from '../../../contract/message';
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
        : msg('This is an old .xls workbook. Save it as .xlsx or CSV and try again'),
    );
  }
  if (/^\s*(?:<(?:\?xml|!doctype|html|table)|\{\\rtf|\[?\s*\{\s*")/i.test(start)) throw unreadable(NOT_TEXT);
}

function encodingOf(bytes: Buffer): string {
  const head = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (head.toString('hex', 0, 4) === 'fffe0000') return 'utf32le';
  if (head.toString('hex', 0, 2) === 'fffe' || zerosAt(1) > head.length / 4) return 'utf16le';
  if (head.toString('hex', 0, 2) === 'feff' || zerosAt(0) > head.length / 4) return 'utf16be';
  if (isUtf8(bytes)) return 'utf8';

  // Excel for Mac puts its accented letters where Windows has rare signs.
  const sample = bytes.subarray(0, 65_536);
  const accented = (encoding: string): number =>
    iconv.decode(sample, encoding).match(/[a-z][äöüéèêáàâãíóôõúñçß][a-z]{2}/g)?.length ?? 0;
  return accented('macintosh') > 2 * accented('win1252') + 1 ? 'macintosh' : 'win1252';
}

/** The text of a file in any usual encoding, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  refuseOtherFormats(bytes);
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes('\0')) throw unreadable(NOT_TEXT);
  // Old Windows programs end a file with Ctrl+Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
