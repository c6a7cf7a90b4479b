import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { keysOf } from '../../../contract/keys';
import { msg } from '../../../contract/message';
import { Flaw } from '../../../platform/errors';
import { decodeText, encodingNotice, guessEncoding } from '../../spreadsheets/reading/decode';
import { slicesOf } from '../../spreadsheets/reading/delimited';
import { damagedAt, LONGEST_ROW, refuseLargeTables, tooManyRecords } from '../limits';
import type { Reading } from '../reading';
import { Row, Table } from '../table';

/** The tables that are read, each with the columns besides `id` that it makes no sense without. */
const COLUMNS = {
  accession: ['code', 'species_id'],
  plant: ['code', 'accession_id', 'location_id', 'quantity'],
  species: ['genus_id'],
  genus: [],
  family: [],
  location: ['code'],
  plant_change: ['plant_id'],
  plant_note: ['note', 'plant_id'],
  accession_note: ['note', 'accession_id'],
  species_note: ['note', 'species_id'],
  genus_note: ['note', 'genus_id'],
  family_note: ['note', 'family_id'],
  location_note: ['note', 'location_id'],
  vernacular_name: ['name', 'species_id'],
  default_vernacular_name: [],
  source: ['accession_id'],
  source_detail: [],
  collection: [],
  verification: [],
  voucher: [],
  bauble: [],
} satisfies Record<string, string[]>;

export type TableName = keyof typeof COLUMNS;
export type Tables = Record<TableName, Table>;

const NAMES = keysOf(COLUMNS);
/** A plant has neither number nor name without these. */
const NEEDED: TableName[] = ['accession', 'plant', 'species', 'genus'];

const entryOf = (table: string): string => `${table}.txt`;

/** Every garden counts its ids from 1, so a row is known by its id and the second in which it was made. */
export const keyOf = (table: TableName, row: Row): string =>
  `ghini ${table} ${row.id} ${row.text('_created').slice(0, 19)}`;

function headingsOf(name: TableName, cells: string[]): string[] {
  const headings = cells.map((cell) => cell.trim().toLowerCase());
  const column = ['id', ...COLUMNS[name]].find((each) => !headings.includes(each));
  if (column) throw new Flaw(msg('its first row does not name the column {column}', { column }));
  return headings;
}

async function readRows(reading: Reading, name: TableName, text: string, most: number): Promise<Row[]> {
  const parser = parse({
    // On Windows, 3.1 ends a row with CR CR LF.
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    ltrim: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    max_record_size: LONGEST_ROW,
    ignore_last_delimiters: IMPORT_LIMITS.columns,
    columns: (cells: string[]) => headingsOf(name, cells),
  });
  const records: AsyncIterable<Record<string, string>> = Readable.from(slicesOf(Buffer.from(text))).pipe(parser);
  const table = { entry: entryOf(name), reading };
  const rows: Row[] = [];
  for await (const cells of records)
    if (rows.push(new Row(table, Object.entries(cells))) > most) throw tooManyRecords();
  if (!text.trim() && NEEDED.includes(name)) throw new Flaw(msg('it is empty'));
  return rows;
}

async function atTable<Result>(name: TableName, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw damagedAt(entryOf(name), error);
  }
}

export async function readTables(reading: Reading): Promise<Tables> {
  const { zip, report, encoding: given } = reading;
  refuseLargeTables(zip, NAMES.map(entryOf));
  const files = new Map<TableName, Buffer>();
  for (const name of NAMES.filter((each) => NEEDED.includes(each) || zip.sizes.has(entryOf(each))))
    files.set(name, await atTable(name, async () => buffer(await zip.open(entryOf(name)))));

  // 1.0 writes UTF-8, and 3.1 the system's encoding. One table has too few accents to tell which that is.
  const others = [...files.values()].filter((bytes) => !isUtf8(bytes));
  const encoding = given ?? (others.length > 0 ? guessEncoding(Buffer.concat(others)) : 'utf-8');
  reading.encoding = encoding;
  for (const notice of encodingNotice(encoding, given)) report.add(notice);

  const tables: Partial<Tables> = {};
  let room = IMPORT_LIMITS.zipRecords;
  for (const name of NAMES) {
    const bytes = files.get(name) ?? Buffer.alloc(0);
    const rows = await atTable(name, () =>
      readRows(reading, name, decodeText(bytes, isUtf8(bytes) ? 'utf-8' : encoding).text, room),
    );
    room -= rows.length;
    tables[name] = new Table(rows);
  }

  const known = new Set(NAMES.map(entryOf));
  const unread = [...zip.sizes.keys()].filter((entry) => entry.endsWith('.txt') && !known.has(entry));
  if (unread.length > 0)
    report.add(msg('These files of the backup are not read: {files}', { files: unread.sort().join(', ') }));
  return tables as Tables;
}
