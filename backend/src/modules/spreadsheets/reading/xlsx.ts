import path from 'node:path';
import { IMPORT_LIMITS } from '../../../contract/imports';
import type { OpenZip } from '../../../platform/zip';
import { bareFormatterOf, builtInFormat, type DateSystem, formatterOf } from './number-formats';
import { columnOf, type Span, withSpans } from './spans';
import { addRow, checkWidth, Row, type RowMarks, type Sheet, type SheetContent, unpacksTooLarge } from './table';
import { checkCount } from './workbook-limits';
import { type Attributes, walk } from './xml';

type Formatters = Record<'shown' | 'bare', ReturnType<typeof formatterOf>>;

interface Workbook {
  strings: string[];
  /** Of each cell style. */
  formatters: Formatters[];
  dateSystem: DateSystem;
}

const LONGEST_FORMAT = 255;
const formattersOf = (format: string): Formatters => ({ shown: formatterOf(format), bare: bareFormatterOf(format) });
const GENERAL = formattersOf('');

const isTrue = (attribute: string | undefined): boolean => attribute === '1' || attribute === 'true';
const relationOf = (attributes: Attributes): string | undefined =>
  Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];

const unescaped = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** What a part refers to, by id. */
async function readRelations(
  zip: OpenZip,
  part: string,
  kind: 'parts' | 'spans',
): Promise<Map<string | undefined, string>> {
  const targets = new Map<string | undefined, string>();
  const { dir, base } = path.posix.parse(part);
  await walk(zip, `${dir}/_rels/${base}.rels`, {
    open: (_tag, { Id, Target = '' }) => Id && checkCount(targets.set(Id, Target).size, kind),
  });
  return targets;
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

async function readFormatters(zip: OpenZip): Promise<Workbook['formatters']> {
  const custom = new Map<string, string | undefined>();
  const formatters: Workbook['formatters'] = [];
  let inCellStyles = false;
  await walk(zip, 'xl/styles.xml', {
    open(tag, { numFmtId = '', formatCode }) {
      checkCount(custom.size + formatters.length, 'styles');
      if (tag === 'numFmt') custom.set(numFmtId, formatCode?.slice(0, LONGEST_FORMAT));
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) formatters.push(formattersOf(custom.get(numFmtId) ?? builtInFormat(numFmtId)));
    },
  });
  return formatters;
}

function cellText(text: string, { t: type, s: style }: Attributes, workbook: Workbook, form: keyof Formatters): string {
  if (type === 's') return workbook.strings[Number(text)] ?? '';
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (type && type !== 'n') return unescaped(text);
  return (workbook.formatters[Number(style ?? 0)] ?? GENERAL)[form](text, workbook.dateSystem);
}

async function readSheet(zip: OpenZip, part: string, workbook: Workbook): Promise<SheetContent> {
  const addresses = await readRelations(zip, part, 'spans');
  const rows: Row[] = [];
  const spans: Span[] = [];
  let [number, column, value, size] = [0, -1, '', 0];
  let cells: string[] = [];
  let bareCells: Record<number, string> | undefined;
  let cell: Attributes = {};
  let formula: string | undefined;
  let marks: RowMarks | undefined;

  // One shared string can stand in any number of cells.
  function grow(more: number): void {
    size += more;
    if (size > IMPORT_LIMITS.unpackedBytes) throw unpacksTooLarge();
  }

  function endCell(): void {
    const isUncalculated = value === '' && formula !== undefined && cell['t'] !== 'str';
    if (value === '' && !isUncalculated) return;
    checkWidth(column + 1, number);
    if (isUncalculated) ((marks ??= {}).uncalculated ??= []).push(column);
    const address = /^HYPERLINK\("([^"]+)"\s*[,)]/i.exec(formula ?? '')?.[1];
    if (address) ((marks ??= {}).links ??= new Map()).set(column, address);
    const shown = value && cellText(value, cell, workbook, 'shown');
    const bare = cell['s'] ? value && cellText(value, cell, workbook, 'bare') : shown;
    if (bare !== shown) (bareCells ??= {})[column] = bare;
    grow(shown.length + Math.max(0, column - cells.length) * 8);
    while (cells.length < column) cells.push('');
    cells[column] = shown;
  }

  function endRow(): void {
    if (bareCells) marks = { ...marks, bare: new Row(number, Object.assign([...cells], bareCells)) };
    addRow(rows, number, cells, marks);
    bareCells = undefined;
  }

  await walk(zip, part, {
    open(tag, attributes) {
      const { r: reference = '', ref: range = '' } = attributes;
      if (tag === 'row') {
        [number, column, cells] = [parseInt(reference.slice(0, 9)) || number + 1, -1, []];
        marks = isTrue(attributes['hidden']) ? { isHidden: true } : undefined;
      }
      if (tag === 'c')
        [cell, value, formula, column] = [attributes, '', undefined, reference ? columnOf(reference) : column + 1];
      if (tag === 'mergeCell') checkCount(spans.push({ range }), 'spans');
      const address = tag === 'hyperlink' && addresses.get(relationOf(attributes));
      if (address) checkCount(spans.push({ range, address }), 'spans');
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') value += text;
      if (tag === 'f') formula = text;
      if (tag === 'c') endCell();
      if (tag === 'row') endRow();
    },
  });
  return { rows: await withSpans(rows, spans, grow) };
}

/** The sheets in the order of their tabs, hidden ones last. A formula gives the result that was saved with it. */
export async function sheetsOf(zip: OpenZip): Promise<Sheet[]> {
  if ([...zip.sizes.values()].reduce((sum, size) => sum + size, 0) > IMPORT_LIMITS.unpackedBytes)
    throw unpacksTooLarge();
  const parts = await readRelations(zip, 'xl/workbook.xml', 'parts');
  const workbook: Workbook = {
    strings: await readStrings(zip),
    formatters: await readFormatters(zip),
    dateSystem: 1900,
  };
  const shown: Sheet[] = [];
  const hidden: Sheet[] = [];
  const listed = new Set<string>();
  await walk(zip, 'xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (isTrue(date1904)) workbook.dateSystem = 1904;
      if (tag !== 'sheet') return;
      const part = path.posix.resolve('/xl', parts.get(relationOf(attributes)) ?? '').slice(1);
      // Sheets that shared a part would have it unpacked over and over.
      if (listed.has(part)) return;
      checkCount(listed.add(part).size, 'sheets');
      (state === 'visible' ? shown : hidden).push({ name, read: () => readSheet(zip, part, workbook) });
    },
  });
  return [...shown, ...hidden];
}
