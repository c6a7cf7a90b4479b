import path from 'node:path';
import SSF from 'ssf';
import { addDays } from '../../../contract/days';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { msg } from '../../../contract/message';
import { AppError } from '../../../platform/errors';
import type { OpenZip } from '../../../platform/zip';
import { addRow, checkWidth, type Row, type Sheet, unpacksTooLarge } from './table';
import { type Attributes, walk } from './xml';

interface Workbook {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  dayZero: string;
}

const BUILT_IN_DATE = /^(?:1[4-6]|22|2[7-9]|3[0-16]|5[0-8])$/;
const LONGEST_FORMAT = 255;
const LAST_DAY = 2_900_000;

const unescaped = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A tag of five bytes can stand for a record, so the unpacked size alone does not bound memory. */
const LIMITS = {
  texts: { most: 2_000_000, refusal: msg('The workbook has more than 2,000,000 different texts') },
  styles: { most: 100_000, refusal: msg('The workbook has more than 100,000 styles') },
  sheets: { most: 1000, refusal: msg('The workbook has more than 1,000 sheets') },
  parts: { most: 10_000, refusal: msg('The workbook has more than 10,000 parts') },
};

function checkCount(count: number, what: keyof typeof LIMITS): void {
  if (count > LIMITS[what].most) throw new AppError('TOO_LARGE', LIMITS[what].refusal);
}

async function readStrings(zip: OpenZip): Promise<string[]> {
  const strings: string[] = [];
  let runs = '';
  await walk(zip, 'xl/sharedStrings.xml', {
    close(tag, text) {
      if (tag === 't') runs += text;
      if (tag !== 'si') return;
      checkCount(strings.push(unescaped(runs)), 'texts');
      runs = '';
    },
  });
  return strings;
}

async function readFormats(zip: OpenZip): Promise<string[]> {
  const custom = new Map<string, string | undefined>();
  const formats: string[] = [];
  let inCellStyles = false;
  await walk(zip, 'xl/styles.xml', {
    open(tag, { numFmtId = '', formatCode }) {
      checkCount(custom.size + formats.length, 'styles');
      if (tag === 'numFmt') custom.set(numFmtId, formatCode?.slice(0, LONGEST_FORMAT));
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag !== 'xf' || !inCellStyles) return;
      formats.push(
        custom.get(numFmtId) ?? (BUILT_IN_DATE.test(numFmtId) ? 'yyyy-mm-dd' : numFmtId === '17' ? 'mmm yyyy' : ''),
      );
    },
  });
  return formats;
}

function numberAsShown(text: string, format: string, { dayZero }: Workbook): string {
  const value = Number(text);
  if (text === '' || !Number.isFinite(value)) return text;
  if (/^0{2,50}$/.test(format) && /^\d+$/.test(text)) return text.padStart(format.length, '0');
  if (SSF.is_date(format) && /[dy]/i.test(format) && value >= 1 && value < LAST_DAY) {
    // A year typed into a column formatted as dates would otherwise be a day in 1905.
    if (value >= 1900 && value <= 2100) return text;
    return addDays(dayZero, Math.floor(value));
  }
  return String(Number(value.toPrecision(15)));
}

function cellText(text: string, { t: type, s: style }: Attributes, workbook: Workbook): string {
  if (type === 's') return text === '' ? '' : (workbook.strings[Number(text)] ?? '');
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (type && type !== 'n') return unescaped(text);
  return numberAsShown(text, workbook.formats[Number(style)] ?? '', workbook);
}

const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;

async function readRows(zip: OpenZip, part: string, workbook: Workbook): Promise<Row[]> {
  const rows: Row[] = [];
  let [number, column, value, size] = [0, -1, '', 0];
  let cells: string[] = [];
  let cell: Attributes = {};
  await walk(zip, part, {
    open(tag, attributes) {
      if (tag === 'row')
        [number, column, cells] = [parseInt((attributes['r'] ?? '').slice(0, 9)) || number + 1, -1, []];
      if (tag === 'c')
        [cell, value, column] = [attributes, '', attributes['r'] ? columnOf(attributes['r']) : column + 1];
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') value += text;
      if (tag === 'row') addRow(rows, number, cells);
      if (tag !== 'c' || value === '') return;
      checkWidth(column + 1, number);
      const shown = cellText(value, cell, workbook);
      // One shared string can stand in any number of cells.
      size += shown.length + Math.max(0, column - cells.length) * 8;
      if (size > IMPORT_LIMITS.unpackedBytes) throw unpacksTooLarge();
      while (cells.length < column) cells.push('');
      cells[column] = shown;
    },
  });
  return rows;
}

/** The sheets in the order of their tabs, hidden ones last. A formula gives the result that was saved with it. */
export async function sheetsOf(zip: OpenZip): Promise<Sheet[]> {
  if ([...zip.sizes.values()].reduce((sum, size) => sum + size, 0) > IMPORT_LIMITS.unpackedBytes)
    throw unpacksTooLarge();
  const parts = new Map<string | undefined, string>();
  await walk(zip, 'xl/_rels/workbook.xml.rels', {
    open: (_tag, { Id, Target = '' }) =>
      checkCount(parts.set(Id, path.posix.resolve('/xl', Target).slice(1)).size, 'parts'),
  });

  const workbook = { strings: await readStrings(zip), formats: await readFormats(zip), dayZero: '1899-12-30' };
  const shown: Sheet[] = [];
  const hidden: Sheet[] = [];
  const listed = new Set<string>();
  await walk(zip, 'xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') workbook.dayZero = '1904-01-01';
      if (tag !== 'sheet') return;
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? '';
      // Sheets that shared a part would have it unpacked over and over.
      if (listed.has(part)) return;
      checkCount(listed.add(part).size, 'sheets');
      (state === 'visible' ? shown : hidden).push({ name, read: () => readRows(zip, part, workbook) });
    },
  });
  return [...shown, ...hidden];
}
