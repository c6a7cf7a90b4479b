import type { Encoding } from '../../../contract/encodings';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { msg } from '../../../contract/message';
import { isStorable } from '../../../contract/text';
import { AppError } from '../../../platform/errors';
import { unreadable } from '../../imports/unreadable';

/** What is known of a row beyond its text. Columns are counted from 0. */
export interface RowMarks {
  isHidden?: boolean;
  /** The address that each column links to. */
  links?: Map<number, string>;
  /** The columns with a formula whose result was not saved. */
  uncalculated?: number[];
  /** The row as release 0.1 read it, with no formats and nothing filled in. A row that it imported is known by this. */
  bare?: Row;
}

/** A file's rows are all held at once, and one text takes a fraction of the memory of its cells. No cell holds a NUL. */
export class Row {
  private readonly joined: string;
  readonly width: number;

  constructor(
    /** From 1, blank rows counted. */
    readonly number: number,
    cells: string[],
    readonly marks?: RowMarks,
  ) {
    this.joined = cells.join('\0');
    this.width = cells.length;
  }

  cells(): string[] {
    return this.joined.split('\0');
  }

  /** A quick look at all the cells at once, with a NUL between each two. */
  has(pattern: RegExp): boolean {
    return pattern.test(this.joined);
  }

  repeats(other: Row | undefined): boolean {
    return this.joined === other?.joined;
  }
}

export interface SheetContent {
  /** Those that are not blank. */
  rows: Row[];
  /** Of a text file. */
  encoding?: Encoding;
}

export interface Sheet {
  name: string | null;
  read(): Promise<SheetContent>;
}

/** Titles and headings are looked for in this many rows. */
export const HEAD_ROWS = 30;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && cell.trim() !== '';
export const tooManyRows = (): AppError =>
  new AppError('TOO_LARGE', msg('The spreadsheet has more than 100,000 rows. Split it into several files'));

export const unpacksTooLarge = (): AppError =>
  new AppError('TOO_LARGE', msg('The file holds more than 200 MB of data once unpacked'));

export function checkWidth(width: number, rowNumber: number): void {
  if (width > IMPORT_LIMITS.columns)
    throw new AppError('TOO_LARGE', msg('Row {number} has more than 1,000 columns', { number: rowNumber }));
}

export function addRow(rows: Row[], number: number, cells: string[], marks?: RowMarks): void {
  const width = cells.findLastIndex(isFilled) + 1;
  if (width === 0 && !marks?.uncalculated) return;
  checkWidth(width, number);
  if (rows.length >= IMPORT_LIMITS.rows + HEAD_ROWS) throw tooManyRows();
  if (!cells.every(isStorable)) throw unreadable(msg('Row {number} has a character that cannot be stored', { number }));
  rows.push(new Row(number, cells.slice(0, width), marks));
}
