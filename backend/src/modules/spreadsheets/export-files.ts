import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { daysBetween } from '../../contract/days';
import { batchesOfLines } from '../../platform/lines';
import { type ZipItem, zipOf } from '../../platform/zip';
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

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}</Types>`,
  '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Plants" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  // Cell styles: 0 plain, 1 a date, 2 a heading.
  'xl/styles.xml': `<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/><xf numFmtId="164" applyNumberFormat="1"/><xf fontId="1" applyFont="1"/></cellXfs></styleSheet>`,
};

const lettersOf = (column: number): string =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

const xmlText = (text: string): string =>
  text
    .replace(
      /_(?=x[0-9a-f]{4})|(?![\t\n\r])[\p{Cc}\ufffe\uffff]/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
    )
    .replace(/[&<>\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function cellXml(cell: Cell, column: number, row: number): string {
  const open = `<c r="${lettersOf(column)}${row}"`;
  if (typeof cell === 'number') return `${open}><v>${cell}</v></c>`;
  if (typeof cell === 'object') {
    // Excel has no days before 1900, and the first few thousand look like years.
    return cell.day < '1906'
      ? cellXml(cell.day, column, row)
      : `${open} s="1"><v>${daysBetween('1899-12-30', cell.day)}</v></c>`;
  }
  // A text cell is never run as a formula, so only text that looks escaped needs escaping.
  const text = cell.startsWith("'") ? escapeFormula(cell) : cell;
  return `${open} s="${row === 1 ? 2 : 0}" t="inlineStr"><is><t xml:space="preserve">${xmlText(text)}</t></is></c>`;
}

async function* rowsXml(table: Table): AsyncGenerator<string> {
  let row = 0;
  for await (const cells of allRowsOf(table)) {
    yield `<row r="${++row}">${cells.map((cell, at) => (cell === '' ? '' : cellXml(cell, at, row))).join('')}</row>`;
  }
}

async function* sheetXml(table: Table): AsyncGenerator<string> {
  yield `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="${table.headings.length}" width="20" customWidth="1"/></cols><sheetData>`;
  for await (const batch of batchesOfLines(rowsXml(table))) yield batch.join('');
  yield '</sheetData></worksheet>';
}

export function xlsxOf(table: Table): Readable {
  const items: ZipItem[] = Object.entries(FIXED_PARTS).map(([name, xml]) => ({
    name,
    content: DECLARATION + xml,
    compress: true,
  }));
  return zipOf(
    Readable.from([...items, { name: 'xl/worksheets/sheet1.xml', content: sheetXml(table), compress: true }]),
  );
}
