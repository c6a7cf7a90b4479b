// Merged cells and links, which a sheet lists by their ranges after its rows.
import { paced } from '../../../platform/give-way';
import { fieldOfHeading } from '../headings';
import { HEAD_ROWS, Row } from './table';
import { checkCount } from './workbook-limits';

export interface Span {
  /** Such as `C2:C4`. */
  range: string;
  /** Absent for merged cells. */
  address?: string;
}

export const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;

/** Headings that are merged downwards would otherwise make a plant called `Name`. */
const holdsHeadings = (row: Row): boolean =>
  row.number <= HEAD_ROWS && row.cells().filter((cell) => fieldOfHeading(cell)).length > 2;

/** Gives a merged cell's text to each row that it reaches, and marks the cells that link. `grow` is told what is added. */
export async function withSpans(rows: Row[], spans: Span[], grow: (size: number) => void): Promise<Row[]> {
  if (spans.length === 0) return rows;
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const headers = new Set(rows.slice(0, HEAD_ROWS).filter(holdsHeadings));
  const [merged, linked] = [new Map<number, Map<number, string>>(), new Map<number, Map<number, string>>()];
  const lastRow = rows.at(-1)?.number ?? 0;
  let reached = 0;

  await paced(spans, ({ range, address }) => {
    const [, letters = '', top = '', bottom = top] = /^([A-Z]{1,3})(\d{1,7})(?::[A-Z]+(\d{1,7}))?$/.exec(range) ?? [];
    const [first, column] = [byNumber.get(Number(top)), columnOf(letters)];
    const text = address ?? (first && !headers.has(first) && first.cells()[column]);
    if (!text || column < 0) return;
    const target = address ? linked : merged;
    for (let number = Number(top); number <= Math.min(Number(bottom), lastRow); number++) {
      checkCount(++reached, 'spans');
      grow(text.length + column);
      target.set(number, (target.get(number) ?? new Map<number, string>()).set(column, text));
    }
  });

  const result: Row[] = [];
  await paced(rows, (row) => {
    const [fills, links] = [merged.get(row.number), linked.get(row.number)];
    if (!fills && !links) return void result.push(row);
    const cells = row.cells();
    for (const [column, text] of fills ?? []) cells[column] = text;
    const marks = links ? { ...row.marks, links: new Map([...(row.marks?.links ?? []), ...links]) } : row.marks;
    result.push(new Row(row.number, cells, { bare: row, ...marks }));
  });
  return result;
}
