import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import type { Encoding } from '../../../contract/encodings';
import { msg } from '../../../contract/message';
import { giveWay } from '../../../platform/give-way';
import { unreadable } from '../../imports/unreadable';
import { HEADINGS } from '../fixed-words';
import { fieldOfHeading } from '../headings';
import { decodeText } from './decode';
import { quoteLoneQuotes } from './lone-quotes';
import { addRow, HEAD_ROWS, isFilled, type Row, type Sheet } from './table';

const DELIMITERS = ['\t', ',', ';', '|'];
const SAMPLE = 32_768;
/** So many bytes are parsed between pauses. */
const SLICE = 2048;
/** Excel pads a row to at most 16,384 cells. Separators past that stay in the last cell, which makes the row too wide. */
const MOST_CELLS = 16_385;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
  ignore_last_delimiters: MOST_CELLS,
  max_record_size: 2 ** 21,
});

/** The right separator reveals headings, and gives rows of equal length. */
function fitness(sample: string, delimiter: string): number {
  const records = parseAtOnce(sample, { ...optionsFor(delimiter), skip_records_with_error: true, to: 200 }).filter(
    (cells) => cells.some(isFilled),
  );
  const widths = records.map((cells) => cells.length).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1] ?? 1;
  const evenness = usual > 1 ? widths.filter((width) => width === usual).length / widths.length : 0;
  const headings = records
    .slice(0, HEAD_ROWS)
    .map((cells) =>
      cells.length > 1 && cells.length < 1000 ? cells.filter((cell) => fieldOfHeading(cell)).length : 0,
    );
  const [title = ''] = records[0] ?? [];
  if (records[0]?.length === 1 && fieldOfHeading(title) && Math.max(...headings) < 2) return 0;
  return Math.max(0, ...headings) + 2 * evenness + Math.min(usual - 1, 20) / 40;
}

function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => fitness(text.slice(0, SAMPLE), delimiter));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

export async function* slicesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += SLICE) {
    yield bytes.subarray(start, start + SLICE);
    await giveWay();
  }
}

async function readDelimited(whole: string): Promise<Row[]> {
  const declared = /^"?sep=(.)"?[\r\n]+/i.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const isOwn = text.split(/[\r\n]/, 1)[0]?.includes(HEADINGS.id);
  const bytes = Buffer.from(isOwn ? text : quoteLoneQuotes(text, delimiter));
  const parser = parse(optionsFor(delimiter));
  const records: AsyncIterable<string[]> = Readable.from(slicesOf(bytes)).pipe(parser);
  const rows: Row[] = [];
  let number = 0;
  try {
    for await (const cells of records) addRow(rows, ++number, cells);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      msg('Row {number} has a quotation mark that is never closed, or is too long. Mend it and try again', {
        number: parser.info.records + 1,
      }),
    );
  }
  return rows;
}

export const textSheet = (file: string, given: Encoding | null | undefined): Sheet => ({
  name: null,
  async read() {
    const { text, encoding } = decodeText(await readFile(file), given);
    return { rows: await readDelimited(text), encoding };
  },
});
