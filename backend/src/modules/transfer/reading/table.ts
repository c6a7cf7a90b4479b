import { IMPORT_LIMITS } from '../../../contract/imports';
import { AppError } from '../../../platform/errors';

export interface Row {
  /** From 1, blank rows counted. */
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string | null;
  /** The rows that are not blank. */
  read(): Promise<Row[]>;
}

/** Titles and headings are looked for in this many rows. */
export const HEAD_ROWS = 30;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && cell.trim() !== '';
export const unreadable = (message: string): AppError => new AppError('BAD_USER_INPUT', message);
export const tooManyRows = (): AppError =>
  new AppError('TOO_LARGE', 'The spreadsheet has more than 100,000 rows. Split it into several files');

export function checkWidth(width: number, rowNumber: number): void {
  if (width > IMPORT_LIMITS.columns) throw new AppError('TOO_LARGE', `Row ${rowNumber} has more than 1,000 columns`);
}

export function addRow(rows: Row[], number: number, cells: string[]): void {
  const width = cells.findLastIndex(isFilled) + 1;
  if (width === 0) return;
  checkWidth(width, number);
  if (rows.length >= IMPORT_LIMITS.rows + HEAD_ROWS) throw tooManyRows();
  rows.push({ number, cells: cells.slice(0, width) });
}
