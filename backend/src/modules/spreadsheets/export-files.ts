import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { CellValue } from 'hucre/xlsx';
import type { Cell } from './cells';
import { escapeFormula } from './escaping';
import type { Table } from './export-table';

async function* allRowsOf({ headings, rows }: Table): AsyncGenerator<Cell[]> {
  yield headings;
  yield* rows;
}

/** The byte order mark makes Excel read UTF-8. Quotes keep a semicolon from baring a formula inside a cell. */
export function csvOf(table: Table): Readable {
  const cast = { string: escapeFormula, object: (cell: Record<string, unknown>): string => String(cell['day']) };
  const csv = stringify({ bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n|]|^\s/, cast });
  // A failure reaches whoever reads the result.
  return pipeline(Readable.from(allRowsOf(table)), csv, () => undefined);
}

/** A workbook reads `_x0041_` as `A`, and XML has no place for U+FFFE or U+FFFF. The library escapes neither. */
const escapeCodes = (text: string): string =>
  text.replace(
    /_(?=x[0-9a-f]{4})|[\ufffe\uffff]/gi,
    (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
  );

function workbookValueOf(cell: Cell): CellValue {
  if (typeof cell === 'number') return cell;
  // Excel has no days before 1900, and the first few thousand look like years.
  if (typeof cell === 'object') return cell.day < '1906' ? cell.day : new Date(cell.day);
  // A text cell is never run as a formula, so only text that looks escaped needs escaping.
  return escapeCodes(cell.startsWith("'") ? escapeFormula(cell) : cell) || null;
}

export function xlsxOf(table: Table): Readable {
  async function* rows(): AsyncGenerator<CellValue[]> {
    for await (const cells of allRowsOf(table)) yield cells.map(workbookValueOf);
  }
  const columns = table.headings.map(() => ({ width: 20 }));
  async function* bytes(): AsyncGenerator<Uint8Array> {
    // Loaded only now: the library is large, and seldom needed.
    const { writeXlsxStream } = await import('hucre/xlsx');
    yield* writeXlsxStream(rows(), { name: 'Plants', columns, freezePane: { rows: 1 } });
  }
  return Readable.from(bytes(), { objectMode: false });
}
