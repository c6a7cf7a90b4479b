// Cells that stand for something else: ditto marks, errors and links.
import { type Message, msg } from '../../contract/message';
import { paced } from '../../platform/give-way';
import type { Problem } from '../imports/report';
import { checkWidth, Row } from './reading/table';

const DITTO = /["”“„〃]|''|-"-|ditto|idem/.source;
/** As Excel, LibreOffice and Google Sheets write them. Model-compiled. */
const ERROR =
  /#(?:N\/[ABD]|NV|ERROR!|(?:REF|BEZUG|VALUE|WERT|VALEUR|NUM|ZAHL|NULL|DIV\/0|SPILL|CALC)!|(?:NAME|NOM)\?)|Err:\d{3}/
    .source;
const wholeCell = (pattern: string): RegExp => new RegExp(`(?:^|\\0) *(?:${pattern}) *(?:\\0|$)`, 'i');
const [IS_DITTO, IS_ERROR, IS_EITHER] = [wholeCell(DITTO), wholeCell(ERROR), wholeCell(`${DITTO}|${ERROR}`)];
const UNREADABLE = /\ufffd/;
const MOST_PROBLEMS = 2000;

export const isErrorCell = (cell: string): boolean => IS_ERROR.test(cell);

const bare = (address: string): string => address.trim().replace(/^(?:https?:\/\/|mailto:)|\/$/g, '');

export interface PlainRows {
  body: Row[];
  /** For each column that was added after the last, the one whose links it holds. */
  linked: number[];
  problems: Problem[];
}

/** Gives a ditto mark the value above it, empties an error, and puts the addresses of links in columns of their own. */
export async function resolveStandIns(rows: Row[], headings: string[]): Promise<PlainRows> {
  const plain: PlainRows = { body: [], linked: [], problems: [] };
  const { body, linked, problems } = plain;

  function resolve(row: Row): Row {
    const { isHidden, links = [], uncalculated = [] } = row.marks ?? {};
    const report = (at: number, message: Message): unknown =>
      problems.length < MOST_PROBLEMS && problems.push({ row: row.number, column: headings[at] ?? null, message });
    if (isHidden) report(-1, msg('This row is hidden in the workbook, and is read like the others'));
    if (row.has(UNREADABLE)) report(-1, msg('This row has a character that could not be read. Check the encoding'));
    for (const at of uncalculated)
      report(at, msg('This formula has no saved result. Open the file in a spreadsheet program and save it again'));
    if (!row.marks?.links && !row.has(IS_EITHER)) return row;

    const above = body.at(-1)?.cells();
    const cells = row.cells().map((cell, at) => {
      if (!isErrorCell(cell)) return IS_DITTO.test(cell) ? (above?.[at] ?? cell) : cell;
      report(at, msg('The cell shows the error {error}, and is read as empty', { error: cell.trim() }));
      return '';
    });
    for (const [at, address] of links) {
      if (!cells[at] || bare(cells[at]) === bare(address)) continue;
      if (!linked.includes(at)) checkWidth(headings.length + linked.push(at), row.number);
      cells[headings.length + linked.indexOf(at)] = address;
    }
    return new Row(row.number, cells, { bare: row, ...row.marks });
  }

  await paced(rows, (row) => body.push(resolve(row)));
  return plain;
}
